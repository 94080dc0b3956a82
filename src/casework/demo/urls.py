from django.urls import path

from casework.console import navigation
from casework.demo import views

app_name = "demo"
urlpatterns = [
    path("sign-in/<slug:secret>", views.sign_in, name="sign_in"),
    path("mail/", views.mail, name="mail"),
    path("visit/", views.visit, name="visit"),
    path("shop/", views.shop, name="shop"),
    path("shop/<slug:customer_id>/", views.shop, name="customer"),
    path("shop/<slug:customer_id>/say", views.say, name="say"),
    path("shop/<slug:customer_id>/new-chat", views.new_chat, name="new_chat"),
]
navigation.PAGES |= {"demo:mail": "Outgoing mail", "demo:shop": "Sample shop"}
