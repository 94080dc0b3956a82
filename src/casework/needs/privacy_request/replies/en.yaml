need_privacy.request: My personal data
specialist_privacy: A specialist handles requests about personal data.
