#include "ui/widgets/whileshown.h"

#include "views/background/livejob.h"

#include <QEvent>
#include <QWidget>

namespace claimboard::ui {

namespace {

class VisibilityFilter : public QObject
{
public:
    VisibilityFilter(QObject* owner, std::function<void(bool)> report)
        : QObject(owner)
        , m_report(std::move(report))
    {
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Show || event->type() == QEvent::Hide)
            m_report(event->type() == QEvent::Show);
        return false;
    }

private:
    std::function<void(bool)> m_report;
};

} // namespace

void followVisibility(QWidget& widget, QObject* owner, std::function<void(bool)> report)
{
    report(widget.isVisible());
    widget.installEventFilter(new VisibilityFilter(owner, std::move(report)));
}

void runWhileShown(views::LiveJob& job, QWidget& widget)
{
    followVisibility(widget, &job, [&job](bool isShown) { job.setPaused(!isShown); });
}

} // namespace claimboard::ui
