#pragma once

#include <QComboBox>

#include <vector>

namespace claimboard::ui {

struct Choice {
    QString value;
    QString label;   ///< Shown in place of the value, if it is set.
    QString detail;  ///< Muted, beside it: a count of devices.
    QString refusal; ///< Why it cannot be chosen, if that is so.

    bool operator==(const Choice&) const = default;
};
using Choices = std::vector<Choice>;

/// A choice for each text of a range.
template <typename Range>
Choices choicesOf(const Range& texts)
{
    Choices choices;
    for (const std::string_view text : texts)
        choices.push_back({QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()))});
    return choices;
}

/// A drop-down list whose entries have details, and that never loses a value for not being among them.
class ChoiceBox : public QComboBox
{
    Q_OBJECT

public:
    enum class Entry { Pick, PickOrType, PickSeveral };

    explicit ChoiceBox(Entry entry, const QString& accessibleName = {}, QWidget* parent = nullptr);

    // None of these emits chosen().
    void setChoices(Choices choices);
    /// Sets the choices, and the value to the first of them.
    void offerFirstOf(Choices choices);
    void setValue(const QString& value) { setValues({value}); }
    void setValues(const QStringList& values);
    /// What shows while nothing is chosen.
    void setPrompt(const QString& prompt);

    QString value() const { return m_values.value(0); }
    const QStringList& values() const { return m_values; }

    void showPopup() override;

signals:
    /// The user has changed the values.
    void chosen();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void fill();
    void takeCurrent();
    void toggle(int index);
    const Choice* find(const QString& value) const;
    QString labelOf(const QString& value) const;

    Entry m_entry;
    Choices m_choices;
    QStringList m_values;
    QString m_prompt;
};

} // namespace claimboard::ui
