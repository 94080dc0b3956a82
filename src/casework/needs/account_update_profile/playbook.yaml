need: account.update_profile
describe: Change the display name or another saved detail
