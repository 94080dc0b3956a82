need_account.update_profile: Update my details
what_name: What should your display name be? Write it in full, just as you want it shown.
same_name: Your display name is already “{{ name }}”.
name_changed: Done. Your display name is now “{{ done[0].name }}”.
why_bad_name: That name is too long, or has characters that we cannot show.
