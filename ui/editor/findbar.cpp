#include "ui/editor/findbar.h"

#include "ui/editor/codeview.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/label.h"
#include "ui/widgets/layouts.h"

#include <QCheckBox>
#include <QLineEdit>

#include <algorithm>

namespace claimboard::ui {

namespace {

QLineEdit* namedInput(const QString& name)
{
    auto* input = new QLineEdit;
    input->setPlaceholderText(name);
    input->setAccessibleName(name);
    return input;
}

QTextCursor rangeIn(QTextDocument* document, int start, qsizetype length)
{
    QTextCursor range(document);
    range.setPosition(start);
    range.setPosition(start + static_cast<int>(length), QTextCursor::KeepAnchor);
    return range;
}

} // namespace

FindBar::FindBar(CodeView* view, QWidget* parent)
    : QWidget(parent)
    , m_view(view)
    , m_needle(namedInput(tr("Find")))
    , m_replacement(namedInput(tr("Replace with")))
    , m_matchCase(new QCheckBox(tr("Match case")))
    , m_count((new Label)->muted())
    , m_replacing(widgetOf(row({{m_replacement, 1},
                                button(tr("Replace"), ButtonLook::Plain, this, [this] { replaceOne(); }),
                                button(tr("Replace All"), ButtonLook::Plain, this, [this] { replaceAll(); })})))
{
    const auto tool = [this](const char* iconName, const QString& name, void (FindBar::*run)()) {
        QToolButton* made = iconButton(iconName, name);
        connect(made, &QToolButton::clicked, this, run);
        return made;
    };
    setLayout(column({row({{m_needle, 1},
                           m_count,
                           m_matchCase,
                           tool("chevron-up", tr("Previous match"), &FindBar::findPrevious),
                           tool("chevron-down", tr("Next match"), &FindBar::findNext),
                           tool("x", tr("Close the search"), &FindBar::dismiss)}),
                      m_replacing}));
    hide();

    const auto search = [this] {
        collectMatches();
        select(firstMatchFrom(m_view->textCursor().selectionStart()));
    };
    connect(m_needle, &QLineEdit::textChanged, this, search);
    connect(m_matchCase, &QCheckBox::toggled, this, search);
    connect(view, &QPlainTextEdit::textChanged, this, [this] {
        if (!isHidden())
            collectMatches();
    });
}

void FindBar::open()
{
    m_replacing->setHidden(m_view->isReadOnly());
    show();
    const QString selected = m_view->textCursor().selectedText();
    if (!selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator))
        m_needle->setText(selected);
    collectMatches();
    m_needle->selectAll();
    m_needle->setFocus();
}

void FindBar::dismiss()
{
    m_view->setFocus();
    m_view->setMatches({});
    hide();
}

void FindBar::collectMatches()
{
    constexpr qsizetype mostShaded = 1000;
    const QString needle = m_needle->text();
    const QString text = m_view->text();
    const Qt::CaseSensitivity sensitivity = m_matchCase->isChecked() ? Qt::CaseSensitive : Qt::CaseInsensitive;
    m_starts.clear();
    QList<QTextCursor> shaded;
    for (qsizetype at = 0; !needle.isEmpty() && (at = text.indexOf(needle, at, sensitivity)) >= 0;
         at += needle.size()) {
        m_starts.push_back(static_cast<int>(at));
        if (shaded.size() < mostShaded)
            shaded.append(rangeIn(m_view->document(), m_starts.back(), needle.size()));
    }
    m_view->setMatches(shaded);
    m_count->setText(needle.isEmpty() ? QString() : tr("%n found", nullptr, static_cast<int>(m_starts.size())));
}

qsizetype FindBar::firstMatchFrom(int position) const
{
    return std::ranges::lower_bound(m_starts, position) - m_starts.begin();
}

/// Past either end it goes on from the other.
void FindBar::select(qsizetype match)
{
    const qsizetype count = std::ssize(m_starts);
    if (count == 0)
        return;
    match = (match + count) % count;
    m_view->setTextCursor(rangeIn(m_view->document(), m_starts[match], m_needle->text().size()));
    m_count->setText(tr("%1 of %2").arg(match + 1).arg(count));
}

void FindBar::findNext()
{
    if (isHidden())
        return open();
    select(firstMatchFrom(m_view->textCursor().selectionEnd()));
}

void FindBar::findPrevious()
{
    if (isHidden())
        return open();
    select(firstMatchFrom(m_view->textCursor().selectionStart()) - 1);
}

void FindBar::replaceOne()
{
    QTextCursor cursor = m_view->textCursor();
    if (!m_view->isReadOnly() && std::ranges::binary_search(m_starts, cursor.selectionStart()) &&
        cursor.selectedText().size() == m_needle->text().size())
        cursor.insertText(m_replacement->text());
    findNext();
}

void FindBar::replaceAll()
{
    if (m_view->isReadOnly())
        return;
    const std::vector<int> lastFirst(m_starts.rbegin(), m_starts.rend());
    QTextCursor oneStep(m_view->document());
    oneStep.beginEditBlock();
    for (const int start : lastFirst)
        rangeIn(m_view->document(), start, m_needle->text().size()).insertText(m_replacement->text());
    oneStep.endEditBlock();
    m_count->setText(tr("%n replaced", nullptr, static_cast<int>(lastFirst.size())));
}

void FindBar::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QWidget::keyPressEvent(event);
    else if (m_replacement->hasFocus())
        replaceOne();
    else if (event->modifiers().testFlag(Qt::ShiftModifier))
        findPrevious();
    else
        findNext();
}

} // namespace claimboard::ui
