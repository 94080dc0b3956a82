why_payment_declined: The payment did not go through, so your plan is unchanged.
