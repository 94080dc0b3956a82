why_refused_before: Um colega já tomou uma decisão sobre isto, por isso só uma pessoa a pode rever.
