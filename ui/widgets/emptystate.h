#pragma once

#include <QWidget>

#include <functional>

class QHBoxLayout;
class QPushButton;

namespace claimboard::ui {

class Label;

/// A centred sentence that says why there is nothing to show, with a next step.
class EmptyState : public QWidget
{
    Q_OBJECT

public:
    explicit EmptyState(QWidget* parent = nullptr);

    /// Replaces the message, and removes the buttons of the one before. `iconName` is a literal, or null.
    void setMessage(const char* iconName, const QString& headline, const QString& detail = {});
    QPushButton* addButton(const QString& text, std::function<void()> onClick);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const char* m_iconName = nullptr;
    QWidget* m_iconPlace;
    Label* m_headline;
    Label* m_detail;
    QHBoxLayout* m_buttons;
};

} // namespace claimboard::ui
