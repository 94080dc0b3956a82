what_photo: >-
  {% if again %}I don't have a photo that I can use yet. Attach one when you can, or tell me if you can't.
  {%- else %}Could you send a photo of it? Attach it to your reply, and I'll carry on. If you can't, tell me, and a colleague will help.{% endif %}
choice_no_photo: I can't send a photo
without_a_photo: That's all right. A colleague will look at this without a photo.
why_photo_missing: We need a photo for this.
file_received: Thank you, I have your file.
about_the_file: Thank you, I have your file. What would you like help with?
