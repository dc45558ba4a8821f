#pragma once

#include "ui/widgets/layouts.h"

#include <QWidget>

namespace claimboard::ui {

class Chip;
class Label;

/// The top of a page: its title, with a trail above it and a subtitle or chip beside it, and controls at the right.
class PageHeader : public QWidget
{
    Q_OBJECT

public:
    explicit PageHeader(const QString& title = {}, QWidget* parent = nullptr);

    QString title() const;
    void setTitle(const QString& title);
    void setSubtitle(const QString& subtitle);
    /// For a page within a page, whose title must not vie with the outer one.
    void makeSubordinate();
    void setChip(const QString& text, Tone tone);
    /// Adds a step to the trail, such as a link to the list.
    void addCrumb(QWidget* crumb);
    void addControl(const LayoutPart& control);

private:
    QHBoxLayout* m_trail;
    Label* m_title;
    Label* m_subtitle;
    Chip* m_chip;
    QHBoxLayout* m_controls;
};

} // namespace claimboard::ui
