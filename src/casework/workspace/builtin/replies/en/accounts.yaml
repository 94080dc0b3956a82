what_name: What should your display name be? Write it in full, just as you want it shown.
same_name: Your display name is already “{{ name }}”.
name_changed: Done. Your display name is now “{{ done[0].name }}”.
specialist_account: A specialist handles that kind of account change. Nothing has been changed so far.
specialist_security: >-
  To keep your account safe, a specialist handles sign-in details and security. Please don't write a password here.
specialist_privacy: A specialist handles requests about personal data.
specialist_dispute: I'm sorry that it has come to this. A specialist handles disputes and legal matters.
