#include "ui/notice.h"

#include "base/str.h"

#define SHOWN_S 5.0

void notice_show(Notice *notice, const char *text) {
    str_copy(notice->text, sizeof notice->text, text);
    notice->until_s = 0;
}

void notice_tell(Notice *notice, const Error *news) {
    log_line("podbay: %s", news->text);
    notice_show(notice, news->text);
}

void notice_update(Notice *notice, double now_s) {
    if (notice->until_s == 0)
        notice->until_s = now_s + SHOWN_S;
    else if (now_s >= notice->until_s)
        notice->text[0] = '\0';
}

const char *notice_text(const Notice *notice) {
    return *notice->text ? notice->text : NULL;
}
