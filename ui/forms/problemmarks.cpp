#include "ui/forms/problemmarks.h"

#include "ui/widgets/field.h"
#include "ui/widgets/label.h"
#include "ui/widgets/style.h"
#include "views/drafts/analysis.h"

#include <map>

namespace claimboard::ui {

Label* problemLine()
{
    Label* line = (new Label({}, Type::Caption))->wrapped();
    line->hide();
    return line;
}

void ProblemMarks::add(const FieldPath& path, Field* field, Check check)
{
    m_marks.push_back({views::versionlessPath(path), field->input(), field, nullptr, std::move(check)});
}

void ProblemMarks::add(const FieldPath& path, QWidget* input, Label* line, Check check)
{
    m_marks.push_back({views::versionlessPath(path), input, nullptr, line, std::move(check)});
}

void ProblemMarks::removeWithin(const QWidget* ancestor)
{
    std::erase_if(m_marks, [&](const Mark& mark) { return ancestor->isAncestorOf(mark.input); });
}

void ProblemMarks::moveWithin(const QWidget* ancestor, const FieldPath& path)
{
    for (Mark& mark : m_marks) {
        if (ancestor->isAncestorOf(mark.input))
            mark.path = views::versionlessPath(path);
    }
}

void ProblemMarks::Mark::display(const Problem* problem) const
{
    const QString message = problem ? problem->message : QString();
    const bool isError = problem && problem->severity == Problem::Severity::Error;
    if (field) {
        field->setHelp(isError ? QString() : message);
        field->setError(isError ? message : QString());
    } else if (line) {
        input->setProperty(Style::invalidProperty, isError);
        input->setAccessibleDescription(message);
        input->update();
    }
}

ProblemMarks::Outcome ProblemMarks::show(const std::vector<Problem>& problems) const
{
    Outcome outcome;
    std::map<const Mark*, Problem> shown;
    for (const Mark& mark : m_marks) {
        if (const QString message = mark.check ? mark.check() : QString(); !message.isEmpty())
            shown[&mark] = {.message = message};
    }
    for (const Problem& problem : problems) {
        const FieldPath path = views::versionlessPath(FieldPath::parse(problem.place.field.toStdString()));
        const Mark* nearest = nullptr;
        for (const Mark& mark : m_marks) {
            if ((mark.field || mark.line) && path.startsWith(mark.path) &&
                (!nearest || mark.path.steps().size() >= nearest->path.steps().size()))
                nearest = &mark;
        }
        if (!nearest)
            outcome.unplaced.push_back(problem);
        else if (Problem& first = shown.emplace(nearest, problem).first->second; problem.severity < first.severity)
            first = problem;
    }

    std::map<Label*, const Problem*> lines;
    for (const Mark& mark : m_marks) {
        const auto found = shown.find(&mark);
        const Problem* problem = found != shown.end() ? &found->second : nullptr;
        mark.display(problem);
        if (const Problem*& worst = lines[mark.line]; !worst || (problem && problem->severity < worst->severity))
            worst = problem;
        if (!outcome.firstRefused && problem && problem->severity == Problem::Severity::Error)
            outcome.firstRefused = mark.input;
    }
    lines.erase(nullptr);
    for (const auto& [line, problem] : lines) {
        line->setText(problem ? problem->message : QString());
        line->toned(problem && problem->severity == Problem::Severity::Error ? Tone::Danger : Tone::Warning);
        line->setHidden(!problem);
    }
    return outcome;
}

QWidget* ProblemMarks::inputNear(const FieldPath& path) const
{
    for (FieldPath above = views::versionlessPath(path); !above.isEmpty(); above.pop()) {
        for (const Mark& mark : m_marks) {
            if (mark.path.startsWith(above))
                return mark.input;
        }
    }
    return m_marks.empty() ? nullptr : m_marks.front().input;
}

FieldPath ProblemMarks::pathOf(const QWidget* input) const
{
    const auto found = std::ranges::find(m_marks, input, &Mark::input);
    return found != m_marks.end() ? found->path : FieldPath();
}

} // namespace claimboard::ui
