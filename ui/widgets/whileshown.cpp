#include "ui/widgets/whileshown.h"

#include "views/background/livejob.h"

#include <QEvent>
#include <QWidget>

namespace claimboard::ui {

namespace {

class VisibilityFilter : public QObject
{
public:
    explicit VisibilityFilter(views::LiveJob& job)
        : QObject(&job)
        , m_job(job)
    {
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Show || event->type() == QEvent::Hide)
            m_job.setPaused(event->type() == QEvent::Hide);
        return false;
    }

private:
    views::LiveJob& m_job;
};

} // namespace

void runWhileShown(views::LiveJob& job, QWidget& widget)
{
    job.setPaused(!widget.isVisible());
    widget.installEventFilter(new VisibilityFilter(job));
}

} // namespace claimboard::ui
