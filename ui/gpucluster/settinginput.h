#pragma once

#include "views/forms/setting.h"

#include <QWidget>

class QVBoxLayout;

namespace claimboard::ui {

/// The inputs of one views::Setting: a single one, or rows that can be added and removed. Empty means not set.
class SettingInput : public QWidget
{
    Q_OBJECT

public:
    /// `name` is for screen readers, and says which of a form's many like settings this is.
    SettingInput(views::Setting setting, const Value& value, QString name);

    const views::Setting& setting() const { return m_setting; }
    std::vector<views::Setting::Row> rows() const;
    /// Marks the inputs as a Field marks its own. An empty message clears that.
    void showError(const QString& message);
    /// What a single input shows while it is empty.
    void setPlaceholder(const QString& text);

signals:
    void edited();

private:
    struct Line {
        QWidget* widget;
        std::vector<QWidget*> inputs;
        Value original;
    };

    QWidget* makeInput(const views::Setting::Column& column, const QString& text);
    void addLine(const views::Setting::Row& row);
    void removeLine(QWidget* widget);

    views::Setting m_setting;
    QString m_name;
    QVBoxLayout* m_rows;
    QWidget* m_add = nullptr;
    std::vector<Line> m_lines;
};

} // namespace claimboard::ui
