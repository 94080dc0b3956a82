need_account.security: Sign-in or account security
specialist_security: >-
  To keep your account safe, a specialist handles sign-in details and security. Please don't write a password here.
