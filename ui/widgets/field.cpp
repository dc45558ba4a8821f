#include "ui/widgets/field.h"

#include "ui/widgets/label.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/style.h"

namespace claimboard::ui {

Field::Field(const QString& caption, QWidget* input, QWidget* parent)
    : QWidget(parent)
    , m_input(input)
    , m_line((new Label({}, Type::Caption))->muted()->wrapped())
{
    setLayout(column({(new Label(caption, Type::Caption))->muted(), input, m_line}, space::xs));
    layout()->setAlignment(Qt::AlignTop);
    setFocusProxy(input);
    input->setAccessibleName(caption);
    updateLine();
}

void Field::setError(const QString& message)
{
    m_error = message;
    updateLine();
}

void Field::setHelp(const QString& help)
{
    m_help = help;
    updateLine();
}

void Field::updateLine()
{
    const bool isInvalid = !m_error.isEmpty();
    const QString& text = isInvalid ? m_error : m_help;
    m_line->toned(isInvalid ? std::optional(Tone::Danger) : std::nullopt)->setText(text);
    m_line->setHidden(text.isEmpty());
    m_input->setAccessibleDescription(text);
    m_input->setProperty(Style::invalidProperty, isInvalid);
    m_input->update();
}

} // namespace claimboard::ui
