#pragma once

#include "base/result.h"
#include "manifest/value.h"

#include <QWidget>

#include <vector>

namespace claimboard::ui {

/// The fields of one kind. The page around it scrolls it, and has the title, the side panel, Cancel and Save.
///
/// It is made by KindEditor::form from a manifest, and made anew whenever the user comes back from the YAML.
class Form : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// What the fields say now, with all that the form was given and does not show.
    virtual Value manifest() const = 0;

    /// Replaces the marks at the fields, and returns the problems for which it has no field: the page lists those.
    /// It is called after each edit with our own findings, and with a server's when that refuses. A place's field is in
    /// the layout of manifest(). Until `isSaving`, a field that the user has not touched yet may stay unmarked; from
    /// then on, the first field with an error should also take the focus.
    virtual std::vector<Problem> showProblems(const std::vector<Problem>& problems, bool isSaving) = 0;

signals:
    /// manifest() has changed.
    void edited();
};

} // namespace claimboard::ui
