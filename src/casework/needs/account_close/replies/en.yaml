need_account.close: Close my account
specialist_account: A specialist handles that kind of account change. Nothing has been changed so far.
