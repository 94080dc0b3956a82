"""Every GraphQL document that is sent to Shopify. The tests validate each against the published schema."""

from dataclasses import dataclass

_MONEY = "{ presentmentMoney { amount currencyCode } }"
_MORE = "pageInfo { hasNextPage }"
_OWNER = "id name email customer { id }"
_ADDRESS = "firstName lastName company phone address1 address2 city provinceCode zip countryCodeV2"
# Its own name for "there are more" keeps a product with too many variants from making its order unreadable.
_PRODUCT = """title tags priceRangeV2 { minVariantPrice { currencyCode } }
    variants(first: 100) { pageInfo { more: hasNextPage }
        nodes { title price availableForSale inventoryPolicy inventoryQuantity
            restock: metafield(namespace: "custom", key: "restock_date") { value } } }"""
_MARK = 'mark: metafield(namespace: "casework", key: $mark) { value }'


@dataclass(frozen=True)
class Listing:
    """Some fields of a page of orders, newest first: one customer's, or those that a search finds."""

    name: str
    fields: str
    page: int  # as many as keep the query well under the most that one may cost
    variables: str = ""
    order_by: str = "CREATED_AT"

    @property
    def _orders(self) -> str:
        return f"""orders(first: {self.page}, after: $after, query: $search, sortKey: {self.order_by},
            reverse: true) {{ nodes {{ {_OWNER} {self.fields} }} pageInfo {{ hasNextPage endCursor }} }}"""

    @property
    def of_customer(self) -> str:
        return f"""query Customer{self.name}($id: ID!, $after: String, $search: String {self.variables}) {{
            customer(id: $id) {{ {self._orders} }} }}"""

    @property
    def of_shop(self) -> str:
        return f"query {self.name}($after: String, $search: String {self.variables}) {{ {self._orders} }}"


def _order(lines: int, few: int, *, products: bool = False) -> str:
    """Without the scope read_products, Shopify denies the whole of a query that asks for one."""
    product = f"product {{ {_PRODUCT} }}" if products else ""
    return f"""
        createdAt cancelledAt taxesIncluded displayFulfillmentStatus discountCodes
        totalPriceSet {_MONEY} currentTotalPriceSet {_MONEY} currentShippingPriceSet {_MONEY}
        shippingLine {{ discountedPriceSet {_MONEY} taxLines {{ priceSet {_MONEY} }} }}
        shippingAddress {{ {_ADDRESS} }}
        replaced: metafield(namespace: "casework", key: "replacements") {{ value }}
        risk {{ recommendation assessments {{ riskLevel }} }}
        transactions {{ kind status gateway manualPaymentGateway }}
        lineItems(first: {lines}) {{ {_MORE} nodes {{
            id name title variantTitle {product} quantity currentQuantity originalUnitPriceSet {_MONEY}
            taxLines {{ priceSet {_MONEY} }} discountAllocations {{ allocatedAmountSet {_MONEY} }}
        }} }}
        fulfillmentOrders(first: {few}) {{ {_MORE} nodes {{ status requestStatus }} }}
        fulfillments {{
            id status displayStatus createdAt estimatedDeliveryAt deliveredAt
            trackingInfo {{ company number url }}
            events(first: 1, sortKey: HAPPENED_AT, reverse: true) {{ nodes {{ happenedAt }} }}
            fulfillmentLineItems(first: {lines}) {{ {_MORE} nodes {{ id quantity lineItem {{ id }} }} }}
        }}
        returns(first: {few}) {{ {_MORE} nodes {{
            id name status exchangeLineItems(first: 1) {{ nodes {{ id processableQuantity }} }}
            returnLineItems(first: {lines}) {{ {_MORE} nodes {{
                id quantity processableQuantity refundedQuantity returnReasonNote
                ... on ReturnLineItem {{ fulfillmentLineItem {{ id lineItem {{ id }} }} }}
            }} }}
            reverseFulfillmentOrders(first: 1) {{ nodes {{
                lineItems(first: {lines}) {{ nodes {{ dispositions {{ type quantity }} }} }} }} }}
        }} }}"""


_TRANSACTION = f"id kind status createdAt errorCode gateway amountSet {_MONEY} parentTransaction {{ id }}"

NAMES = Listing("Names", "", 50)
ORDERS = Listing("Orders", _order(lines=12, few=4), 12)
STOCKED_ORDERS = Listing("StockedOrders", _order(lines=12, few=4, products=True), 12)
_PAYMENTS = f"""
    disputes {{ id status }}
    transactions {{
        {_TRANSACTION} manualPaymentGateway authorizationExpiresAt
        paymentDetails {{
            __typename
            ... on CardPaymentDetails {{ company number bin expirationMonth expirationYear wallet }}
            ... on LocalPaymentMethodsPaymentDetails {{ paymentMethodName }}
        }}
    }}
    refunds {{ note transactions(first: 20) {{ {_MORE} nodes {{ {_TRANSACTION} }} }} }}"""
PAYMENTS = Listing("Payments", _PAYMENTS, 50)
RECEIPTS = Listing(
    "Receipts",
    f"""
    {_MARK} sign: metafield(namespace: "casework", key: $sign) {{ value }}
    cancelledAt cancellation {{ staffNote }}
    returns(first: 100) {{ nodes {{ name returnLineItems(first: 1) {{ nodes {{ returnReasonNote }} }} }}
    }}""",
    20,
    variables=", $mark: String!, $sign: String!",
    order_by="UPDATED_AT",
)

WHOLE_ORDER = f"query WholeOrder($id: ID!) {{ order(id: $id) {{ {_OWNER} {_order(lines=250, few=100)} }} }}"
STOCKED_ORDER = f"""query StockedOrder($id: ID!) {{
    order(id: $id) {{ {_OWNER} {_order(lines=250, few=50, products=True)} }} }}"""
PRODUCTS = f"""query Products($search: String!) {{ products(first: 50, query: $search, sortKey: RELEVANCE) {{
    nodes {{ {_PRODUCT} status publishedAt description }} }} }}"""
DISCOUNT = """query Discount($code: String!) { codeDiscountNodeByCode(code: $code) { codeDiscount { __typename
    ... on DiscountCodeBasic { startsAt endsAt usageLimit appliesOncePerCustomer context { __typename }
        minimumRequirement { __typename
            ... on DiscountMinimumSubtotal { greaterThanOrEqualToSubtotal { amount currencyCode } } }
        customerGets { appliesOnOneTimePurchase items { __typename } value { __typename
            ... on DiscountPercentage { percentage }
            ... on DiscountAmount { appliesOnEachItem amount { amount currencyCode } } } } } } } }"""
ORDER_MARKS = f"""query OrderMarks($id: ID!, $mark: String!) {{
    order(id: $id) {{ {_MARK} cancelledAt cancellation {{ staffNote }} }} }}"""
ORDER_NOTES = "query OrderNotes($id: ID!) { order(id: $id) { refunds { note } } }"
GUEST = f"""query Guest($id: ID!) {{
    order(id: $id) {{ {_OWNER} shippingAddress {{ firstName lastName countryCodeV2 }} }} }}"""

_CUSTOMER = """id firstName lastName tags createdAt verifiedEmail
    defaultEmailAddress { emailAddress marketingState } defaultAddress { countryCodeV2 }"""
_SIGN_IN = "shop { customerAccountsV2 { customerAccountsVersion } }"
CUSTOMER = f"query Customer($id: ID!) {{ customer(id: $id) {{ {_CUSTOMER} }} {_SIGN_IN} }}"
CUSTOMER_BY_EMAIL = f"""query CustomerByEmail($email: String!) {{
    customer: customerByIdentifier(identifier: {{emailAddress: $email}}) {{ {_CUSTOMER} }} {_SIGN_IN} }}"""
CUSTOMER_MARK = f"""query CustomerMark($id: ID!, $mark: String!) {{
    customer(id: $id) {{ firstName lastName {_MARK} }} }}"""
TRANSACTION = f"""query Transaction($id: ID!) {{ node(id: $id) {{
    ... on OrderTransaction {{ id gateway manualPaymentGateway amountSet {_MONEY}
        order {{ {_OWNER} {_order(lines=250, few=100)} {_PAYMENTS} }} }} }} }}"""
ORDER_PAYMENTS = f"query OrderPayments($id: ID!) {{ order(id: $id) {{ {_PAYMENTS} }} }}"
VARIANTS = """query Variants($id: ID!) { order(id: $id) { lineItems(first: 250) { nodes {
    id currentQuantity variant { id product { variants(first: 250) { nodes { id title } } } } } } } }"""
DRAFT = "query Draft($id: ID!) { draftOrder(id: $id) { order { name } } }"
UNKNOWN_REASON = (
    'query UnknownReason { returnReasonDefinitions(handles: ["unknown"], first: 1) { nodes { id } } }'
)
RETURNED_FROM = """query ReturnedFrom($id: ID!) {
    reverseFulfillmentOrder(id: $id) { order { name } } }"""
JOB = "query Job($id: ID!) { job(id: $id) { done } }"
SUBSCRIPTIONS = "query Subscriptions { webhookSubscriptions(first: 250) { nodes { topic uri } } }"

_ERRORS = "errors: userErrors { message }"
REFUND = f"""mutation Refund($input: RefundInput!, $key: String!) {{
    refundCreate(input: $input) @idempotent(key: $key) {{ refund {{ id }} {_ERRORS} }} }}"""
# It moves no money: the refund is an operation of its own, with its own rules, caps and key.
CANCEL = """mutation Cancel($id: ID!, $note: String!) {
    orderCancel(orderId: $id, reason: CUSTOMER, restock: true, notifyCustomer: false, staffNote: $note,
        refundMethod: {originalPaymentMethodsRefund: false}) {
        job { id done } errors: orderCancelUserErrors { code } } }"""
UPDATE_ORDER = f"mutation UpdateOrder($input: OrderInput!) {{ orderUpdate(input: $input) {{ {_ERRORS} }} }}"
RETURN = """mutation Return($input: ReturnInput!) {
    returnCreate(returnInput: $input) { errors: userErrors { code } } }"""
PROCESS_RETURN = """mutation ProcessReturn($input: ReturnProcessInput!) {
    returnProcess(input: $input) { errors: userErrors { code } } }"""
CANCEL_RETURN = "mutation CancelReturn($id: ID!) { returnCancel(id: $id) { errors: userErrors { code } } }"
CLOSE_RETURN = "mutation CloseReturn($id: ID!) { returnClose(id: $id) { errors: userErrors { code } } }"
CREATE_DRAFT = f"""mutation CreateDraft($input: DraftOrderInput!) {{
    draftOrderCreate(input: $input) {{ draftOrder {{ id totalPriceSet {_MONEY} }} {_ERRORS} }} }}"""
COMPLETE_DRAFT = f"""mutation CompleteDraft($id: ID!) {{
    draftOrderComplete(id: $id) {{ draftOrder {{ order {{ name }} }} {_ERRORS} }} }}"""
_EDITED = f"calculatedOrder {{ id totalPriceSet {_MONEY} }} {_ERRORS}"
BEGIN_EDIT = f"mutation BeginEdit($id: ID!) {{ orderEditBegin(id: $id) {{ {_EDITED} }} }}"
SET_QUANTITY = f"""mutation SetQuantity($id: ID!, $line: ID!, $units: Int!) {{
    orderEditSetQuantity(id: $id, lineItemId: $line, quantity: $units, restock: true) {{ {_EDITED} }} }}"""
ADD_VARIANT = f"""mutation AddVariant($id: ID!, $variant: ID!, $units: Int!) {{
    orderEditAddVariant(id: $id, variantId: $variant, quantity: $units, allowDuplicates: true) {{
        {_EDITED} }} }}"""
COMMIT_EDIT = f"""mutation CommitEdit($id: ID!, $note: String!, $notify: Boolean!) {{
    orderEditCommit(id: $id, staffNote: $note, notifyCustomer: $notify) {{ {_ERRORS} }} }}"""
SET_MARK = f"""mutation SetMark($marks: [MetafieldsSetInput!]!) {{
    metafieldsSet(metafields: $marks) {{ {_ERRORS} }} }}"""
UPDATE_CUSTOMER = f"""mutation UpdateCustomer($input: CustomerInput!) {{
    customerUpdate(input: $input) {{ {_ERRORS} }} }}"""
STOP_MARKETING = """mutation StopMarketing($input: CustomerEmailMarketingConsentUpdateInput!) {
    customerEmailMarketingConsentUpdate(input: $input) { errors: userErrors { code } } }"""
SUBSCRIBE = f"""mutation Subscribe($topic: WebhookSubscriptionTopic!, $input: WebhookSubscriptionInput!) {{
    webhookSubscriptionCreate(topic: $topic, webhookSubscription: $input) {{ {_ERRORS} }} }}"""
