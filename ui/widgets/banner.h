#pragma once

#include "base/result.h"
#include "ui/widgets/theme.h"

#include <QWidget>

#include <functional>

class QHBoxLayout;
class QPushButton;

namespace claimboard::ui {

class Label;

/// A tinted message above what it concerns, with its remedies as buttons. It is hidden until it has something to say.
class Banner : public QWidget
{
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    /// Replaces the message, and removes the buttons of the one before. No headline hides it.
    void showMessage(Tone tone, const QString& headline, const QString& detail = {});
    /// The cause as the headline, and the refused fields and the next step under it.
    void showError(const Error& error);
    /// What is worth knowing beside an answer, if anything is.
    void showWarnings(const QStringList& warnings);
    QPushButton* addButton(const QString& text, std::function<void()> onClick);
    /// Takes over a widget and puts it beside the buttons. The next message removes it.
    void addWidget(QWidget* widget);
    /// A cross that hides it.
    void addCloseButton();

    Tone tone() const { return m_tone; }
    QString headline() const;
    QString detail() const;

signals:
    void dismissed();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone = Tone::Neutral;
    Label* m_headline;
    Label* m_detail;
    QHBoxLayout* m_buttons;
};

} // namespace claimboard::ui
