from django.urls import path

from casework.console import actions, bin, cases, inbox, people, register, switches, tools

app_name = "console"
urlpatterns = [
    path("", inbox.inbox, name="inbox"),
    path("cases/<uuid:case_id>/", cases.case, name="case"),
    path("cases/<uuid:case_id>/take-over", actions.take_over, name="take_over"),
    path("cases/<uuid:case_id>/hand-back", actions.hand_back, name="hand_back"),
    path("cases/<uuid:case_id>/resolve", actions.resolve, name="resolve"),
    path("cases/<uuid:case_id>/reply", actions.reply, name="reply"),
    path("cases/<uuid:case_id>/note", actions.note, name="note"),
    path("cases/<uuid:case_id>/assign", actions.assign, name="assign"),
    path("cases/<uuid:case_id>/link", actions.link, name="link"),
    path("cases/<uuid:case_id>/merge", actions.merge, name="merge"),
    path("cases/<uuid:case_id>/tools/", tools.choose, name="tools"),
    path("cases/<uuid:case_id>/tools/run", tools.run, name="run_tool"),
    path("attachments/<uuid:attachment_id>", cases.attachment, name="attachment"),
    path("handoffs/<int:handoff_id>/rate", actions.rate, name="rate"),
    path("approvals/<uuid:approval_id>/amount", actions.change_amount, name="change_amount"),
    path("approvals/<uuid:approval_id>/approve", actions.approve, name="approve"),
    path("approvals/<uuid:approval_id>/reject", actions.reject, name="reject"),
    path("operations/<uuid:operation_id>/settle", actions.settle, name="settle"),
    path("operations/<uuid:operation_id>/report", actions.report_wrong, name="report_wrong"),
    path("messages/<uuid:message_id>/original", cases.original, name="original"),
    path("bin/", bin.binned, name="bin"),
    path("bin/<uuid:message_id>/recover", bin.recover, name="recover"),
    path("switches/", switches.board, name="switches"),
    path("switches/throw", switches.throw, name="throw"),
    path("switches/lift", switches.lift, name="lift"),
    path("refunds/", register.register, name="register"),
    path("people/", people.people, name="people"),
    path("people/invite", people.invite, name="invite"),
    path("people/<int:staff_id>/roles", people.set_roles, name="set_roles"),
    path("people/<int:staff_id>/active", people.set_active, name="set_active"),
    path("me/mail", people.choose_mail, name="choose_mail"),
]
