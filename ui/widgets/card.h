#pragma once

#include "ui/widgets/layouts.h"

#include <QWidget>

namespace claimboard::ui {

class Label;

/// A rounded surface with an optional heading, of which pages are made.
class Card : public QWidget
{
    Q_OBJECT

public:
    explicit Card(const QString& title = {}, QWidget* parent = nullptr);

    QString title() const;
    void setTitle(const QString& title);
    /// Muted words after the title, such as a count.
    void setSubtitle(const QString& subtitle);
    /// At the right of the heading.
    void addControl(QWidget* control);

    /// What is under the heading.
    QVBoxLayout* body() const { return m_body; }
    /// Spare height goes to the parts that are added here with a share, else below them all.
    void add(const LayoutPart& part);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QWidget* m_heading;
    Label* m_title;
    Label* m_subtitle;
    QVBoxLayout* m_body;
};

} // namespace claimboard::ui
