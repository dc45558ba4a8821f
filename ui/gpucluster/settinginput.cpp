#include "ui/gpucluster/settinginput.h"

#include "ui/forms/choicebox.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/style.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace claimboard::ui {

SettingInput::SettingInput(views::Setting setting, const Value& value, QString name)
    : m_setting(std::move(setting))
    , m_name(std::move(name))
    , m_rows(column({}, space::xs))
{
    QVBoxLayout* whole = column({m_rows}, space::xs);
    setLayout(whole);
    if (m_setting.shape != views::Setting::Shape::Single) {
        m_add = button(tr("+ Add"), ButtonLook::Link, this, [this] {
            addLine({QStringList(std::ssize(m_setting.columns))});
            m_lines.back().inputs.front()->setFocus();
        });
        m_add->setAccessibleName(tr("Add to %1").arg(m_name));
        whole->addWidget(m_add, 0, Qt::AlignLeft);
    }
    for (const views::Setting::Row& row : m_setting.rowsOf(value))
        addLine(row);
    setFocusProxy(m_add ? m_add : m_lines.front().inputs.front());
}

QWidget* SettingInput::makeInput(const views::Setting::Column& column, const QString& text)
{
    if (column.choices.empty()) {
        auto* input = new QLineEdit(text);
        input->setPlaceholderText(column.caption);
        input->setCursorPosition(0);
        connect(input, &QLineEdit::textChanged, this, &SettingInput::edited);
        return input;
    }
    auto* input = new ChoiceBox(ChoiceBox::Entry::PickOrType);
    input->setPrompt(column.caption);
    input->setChoices(choicesOf(column.choices));
    input->setValue(text);
    connect(input, &ChoiceBox::chosen, this, &SettingInput::edited);
    return input;
}

void SettingInput::addLine(const views::Setting::Row& row)
{
    QHBoxLayout* cells = ui::row();
    Line line{widgetOf(cells), {}, row.original};
    m_rows->addWidget(line.widget);
    for (const views::Setting::Column& column : m_setting.columns) {
        QWidget* input = makeInput(column, row.texts[std::ssize(line.inputs)]);
        input->setAccessibleName(m_add ? tr("%1: %2", "setting and column").arg(m_name, column.caption) : m_name);
        input->setToolTip(plainToolTip(m_setting.description));
        cells->addWidget(input, 1);
        line.inputs.push_back(input);
    }

    if (m_add) {
        QToolButton* remove = iconButton("x", tr("Remove from %1").arg(m_name));
        connect(remove, &QToolButton::clicked, this, [this, widget = line.widget] { removeLine(widget); });
        cells->addWidget(remove);
    }
    m_lines.push_back(std::move(line));
}

void SettingInput::removeLine(QWidget* widget)
{
    std::erase_if(m_lines, [widget](const Line& line) { return line.widget == widget; });
    m_add->setFocus();
    widget->hide();
    widget->deleteLater();
    emit edited();
}

std::vector<views::Setting::Row> SettingInput::rows() const
{
    std::vector<views::Setting::Row> all;
    for (const Line& line : m_lines) {
        views::Setting::Row row{.original = line.original};
        for (const QWidget* input : line.inputs) {
            const auto* box = qobject_cast<const QComboBox*>(input);
            row.texts.append(box ? box->currentText() : static_cast<const QLineEdit*>(input)->text());
        }
        all.push_back(std::move(row));
    }
    return all;
}

void SettingInput::showError(const QString& message)
{
    for (const Line& line : m_lines) {
        for (QWidget* input : line.inputs) {
            input->setAccessibleDescription(message);
            input->setProperty(Style::invalidProperty, !message.isEmpty());
            input->update();
        }
    }
}

void SettingInput::setPlaceholder(const QString& text)
{
    if (m_setting.shape == views::Setting::Shape::Single)
        findChild<QLineEdit*>()->setPlaceholderText(text);
}

} // namespace claimboard::ui
