"""Messages, threads, drafts and labels, under `gmail/v1/users/<user>/`."""

from django.urls import path

from webmail.api import drafts, labels, messages, threads
from webmail.api.calls import resource

# These are also under `upload/`.
writing = [
    path("messages", resource(GET=messages.list_messages, POST=messages.insert_message)),
    path("messages/import", resource(POST=messages.insert_message)),
    path("messages/send", resource(POST=messages.send_message)),
    path("drafts", resource(GET=drafts.list_drafts, POST=drafts.create_draft)),
    path("drafts/send", resource(POST=drafts.send_draft)),
    path("drafts/<str:id>", resource(GET=drafts.get_draft, PUT=drafts.update_draft, DELETE=drafts.delete_draft)),
]

urlpatterns = [
    *writing,
    path("messages/batchModify", resource(POST=messages.batch_modify)),
    path("messages/batchDelete", resource(POST=messages.batch_delete)),
    path("messages/<str:id>", resource(GET=messages.get_message, DELETE=messages.delete_message)),
    path("messages/<str:id>/modify", resource(POST=messages.modify_message)),
    path("messages/<str:id>/trash", resource(POST=messages.trash_message)),
    path("messages/<str:id>/untrash", resource(POST=messages.untrash_message)),
    path("messages/<str:id>/attachments/<str:attachment>", resource(GET=messages.get_attachment)),
    path("threads", resource(GET=threads.list_threads)),
    path("threads/<str:id>", resource(GET=threads.get_thread, DELETE=threads.delete_thread)),
    path("threads/<str:id>/modify", resource(POST=threads.modify_thread)),
    path("threads/<str:id>/trash", resource(POST=threads.trash_thread)),
    path("threads/<str:id>/untrash", resource(POST=threads.untrash_thread)),
    path("labels", resource(GET=labels.list_labels, POST=labels.create_label)),
    path(
        "labels/<str:id>",
        resource(GET=labels.get_label, PUT=labels.update_label, PATCH=labels.patch_label, DELETE=labels.delete_label),
    ),
]
