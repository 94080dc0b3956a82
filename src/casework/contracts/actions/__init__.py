"""The built-in tools."""

from casework.contracts.actions.orders import CancelOrder, ChangeAddress, ChangeItems
from casework.contracts.actions.profile import StopMarketing, UpdateProfile
from casework.contracts.actions.refunds import RefundPayment
from casework.contracts.actions.remedies import IssueCredit, ReshipItems
from casework.contracts.actions.renewals import (
    PauseSubscription,
    ResumeSubscription,
    RetryInvoice,
    SkipRenewal,
)
from casework.contracts.actions.sending_back import CancelReturn, CreateExchange, CreateReturn
from casework.contracts.actions.subscriptions import CancelSubscription, ChangePlan, ChangeSubscriptionAddress

__all__ = [
    "CancelOrder",
    "CancelReturn",
    "CancelSubscription",
    "ChangeAddress",
    "ChangeItems",
    "ChangePlan",
    "ChangeSubscriptionAddress",
    "CreateExchange",
    "CreateReturn",
    "IssueCredit",
    "PauseSubscription",
    "RefundPayment",
    "ReshipItems",
    "ResumeSubscription",
    "RetryInvoice",
    "SkipRenewal",
    "StopMarketing",
    "UpdateProfile",
]
