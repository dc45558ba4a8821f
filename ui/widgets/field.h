#pragma once

#include <QWidget>

namespace claimboard::ui {

class Label;

/// An input under its caption, which is also its accessible name, and over a line for what is wrong with it.
class Field : public QWidget
{
    Q_OBJECT

public:
    /// Takes ownership of `input`.
    Field(const QString& caption, QWidget* input, QWidget* parent = nullptr);

    QWidget* input() const { return m_input; }
    QString error() const { return m_error; }
    /// An empty message clears it.
    void setError(const QString& message);
    /// A muted line that shows while there is no error.
    void setHelp(const QString& help);

private:
    void updateLine();

    QWidget* m_input;
    Label* m_line;
    QString m_error;
    QString m_help;
};

} // namespace claimboard::ui
