#pragma once

#include "base/result.h"
#include "manifest/fieldpath.h"

#include <QWidget>

#include <functional>
#include <vector>

namespace claimboard::ui {

class Field;
class Label;

/// A line for problems, to stand under a row of inputs. It is hidden while it has none.
Label* problemLine();

/// Knows which input of a form stands for which field of its manifest, and so where to show each problem.
class ProblemMarks
{
public:
    /// What the form itself finds wrong with an input. That outranks all else that is said of the field.
    using Check = std::function<QString()>;

    void add(const FieldPath& path, Field* field, Check check = {});
    /// Several inputs may share a line. An input without one can only be given the focus.
    void add(const FieldPath& path, QWidget* input, Label* line, Check check = {});
    /// Forgets the inputs within a widget.
    void removeWithin(const QWidget* ancestor);
    /// Lets a widget, and the inputs within it, stand for another field.
    void moveWithin(const QWidget* ancestor, const FieldPath& path);

    struct Outcome {
        std::vector<Problem> unplaced;
        QWidget* firstRefused = nullptr;
    };
    /// Each problem goes to the input of its field, or else of that field's nearest ancestor.
    Outcome show(const std::vector<Problem>& problems) const;

    /// The first input at or below a path, or else below its nearest ancestor that has any.
    QWidget* inputNear(const FieldPath& path) const;
    /// Empty for a widget that stands for no field.
    FieldPath pathOf(const QWidget* input) const;

private:
    struct Mark {
        FieldPath path;
        QWidget* input = nullptr;
        Field* field = nullptr;
        Label* line = nullptr;
        Check check;

        void display(const Problem* problem) const;
    };

    std::vector<Mark> m_marks;
};

} // namespace claimboard::ui
