from django.urls import path

from casework.console import actions, bin, cases, inbox, switches

app_name = "console"
urlpatterns = [
    path("", inbox.inbox, name="inbox"),
    path("cases/<uuid:case_id>/", cases.case, name="case"),
    path("cases/<uuid:case_id>/take-over", actions.take_over, name="take_over"),
    path("cases/<uuid:case_id>/hand-back", actions.hand_back, name="hand_back"),
    path("cases/<uuid:case_id>/resolve", actions.resolve, name="resolve"),
    path("cases/<uuid:case_id>/reply", actions.reply, name="reply"),
    path("approvals/<uuid:approval_id>/approve", actions.approve, name="approve"),
    path("approvals/<uuid:approval_id>/reject", actions.reject, name="reject"),
    path("operations/<uuid:operation_id>/settle", actions.settle, name="settle"),
    path("operations/<uuid:operation_id>/report", actions.report_wrong, name="report_wrong"),
    path("bin/", bin.binned, name="bin"),
    path("bin/<uuid:message_id>/recover", bin.recover, name="recover"),
    path("switches/", switches.board, name="switches"),
    path("switches/throw", switches.throw, name="throw"),
    path("switches/lift", switches.lift, name="lift"),
]
