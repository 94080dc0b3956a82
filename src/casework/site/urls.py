from django.urls import path

from casework.api import webhooks

urlpatterns = [path("webhooks/<slug:tenant>/payments", webhooks.payments, name="payments_webhook")]
