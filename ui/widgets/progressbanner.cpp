#include "ui/widgets/progressbanner.h"

#include "ui/widgets/bar.h"

#include <QPointer>
#include <QTimer>

namespace claimboard::ui {

ProgressBanner::ProgressBanner(QObject* work, const QString& text, std::function<void()> cancel)
    : m_bar(new Bar(text))
{
    showMessage(Tone::Accent, text);
    hide();
    m_bar->setFixedWidth(8 * space::xl);
    addWidget(m_bar);
    m_bar->hide();
    addButton(tr("Cancel"), [work = QPointer(work), cancel = std::move(cancel)] {
        if (work)
            cancel();
    });
    QTimer::singleShot(std::chrono::milliseconds(500), this, &QWidget::show);
    connect(work, &QObject::destroyed, this, &QObject::deleteLater);
}

void ProgressBanner::setFraction(double fraction)
{
    m_bar->set(fraction, 1);
    m_bar->show();
}

} // namespace claimboard::ui
