#include "ui/widgets/banner.h"

#include "ui/widgets/buttons.h"
#include "ui/widgets/label.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/painting.h"

#include <QAccessible>
#include <QPainter>

namespace claimboard::ui {

Banner::Banner(QWidget* parent)
    : QWidget(parent)
    , m_headline((new Label({}, Type::Strong))->wrapped()->selectable())
    , m_detail((new Label)->wrapped()->selectable())
    , m_buttons(row())
{
    QVBoxLayout* texts = column({stretch, m_headline, m_detail, stretch}, 2);
    setLayout(row({{texts, 1}, m_buttons}, space::m));
    layout()->setContentsMargins(space::l, space::m, space::m, space::m);
    hide();
}

void Banner::showMessage(Tone tone, const QString& headline, const QString& detail)
{
    const bool isNews = isHidden() || headline != accessibleName();
    m_tone = tone;
    m_headline->toned(tone)->setText(headline);
    m_detail->toned(tone)->setText(detail);
    m_detail->setHidden(detail.isEmpty());
    clearLayout(m_buttons);
    setAccessibleName(headline);
    setAccessibleDescription(detail);
    if (headline.isEmpty())
        hide();
    else if (parentWidget())
        show();
    else // Showing a widget that no layout has adopted yet would open it as a window.
        setAttribute(Qt::WA_WState_ExplicitShowHide, false);
    update();
    if (isNews && isVisible()) {
        QAccessibleEvent alert(this, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

void Banner::showError(const Error& error)
{
    QStringList lines;
    for (const Problem& cause : error.causes)
        lines.append(cause.toString());
    if (!error.nextStep.isEmpty())
        lines.append(error.nextStep);
    showMessage(Tone::Danger, Problem{error.place, error.message}.toString(), lines.join(u'\n'));
}

void Banner::showWarnings(const QStringList& warnings)
{
    showMessage(Tone::Warning, warnings.isEmpty() ? QString() : tr("Worth knowing"), warnings.join(u'\n'));
}

QPushButton* Banner::addButton(const QString& text, std::function<void()> onClick)
{
    QPushButton* added = button(text, ButtonLook::Plain, this, std::move(onClick));
    m_buttons->addWidget(added);
    return added;
}

void Banner::addWidget(QWidget* widget)
{
    m_buttons->addWidget(widget);
}

void Banner::addCloseButton()
{
    QToolButton* cross = iconButton("x", tr("Dismiss"));
    connect(cross, &QToolButton::clicked, this, [this] {
        hide();
        emit dismissed();
    });
    m_buttons->addWidget(cross);
}

QString Banner::headline() const
{
    return m_headline->text();
}

QString Banner::detail() const
{
    return m_detail->text();
}

void Banner::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintBox(painter, rect(), radius::card, Theme::colours().subtle(m_tone));
}

} // namespace claimboard::ui
