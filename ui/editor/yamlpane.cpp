#include "ui/editor/yamlpane.h"

#include "base/text.h"
#include "ui/editor/codecard.h"
#include "ui/editor/secretsbutton.h"
#include "ui/editor/yamleditor.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/cardtable.h"
#include "ui/widgets/filedialogs.h"
#include "ui/widgets/label.h"
#include "views/drafts/draftfiles.h"
#include "views/drafts/draftsession.h"

#include <QScopedValueRollback>

namespace claimboard::ui {

YamlPane::YamlPane(Actions& actions, views::DraftSession& session, QWidget* parent)
    : QWidget(parent)
    , m_session(session)
    , m_editor(new YamlEditor([&session](const QStringList& lines, qsizetype line, int column) {
        return views::suggestYaml(lines, line, column, session.target(), session.catalog());
    }))
    , m_card(new CodeCard(actions, tr("YAML"), m_editor))
    , m_fieldName(new Label({}, Type::Strong))
    , m_fieldType((new Label)->muted()->elided())
    , m_fieldHelp((new Label({}, Type::Caption))->muted()->wrapped())
    , m_problemTable(new CardTable(tr("Problems")))
{
    QPushButton* secrets = secretsButton(this, [&session](bool shows) { session.setShowsSecrets(shows); });
    m_card->addControl(secrets);
    connect(&session, &views::DraftSession::analysed, secrets,
            [secrets, &session] { secrets->setVisible(session.showsSecrets() || session.hasSecrets()); });
    connect(m_editor, &YamlEditor::pasted, this,
            [this] { m_editor->replaceText(toQString(m_session.asShown(m_editor->text().toStdString()))); });
    m_card->addControl(button(tr("Add File…"), ButtonLook::Quiet, this, [this] {
        chooseFilesToOpen(this, tr("Add manifests to the draft"), tr("Manifests (*.yaml *.yml *.json)"),
                          [this](const QStringList& paths) { addFiles(paths); });
    }));
    m_fieldHelp->setAlignment(Qt::AlignTop);
    m_fieldHelp->setFixedHeight(2 * m_fieldHelp->fontMetrics().lineSpacing());
    m_card->add(hairline());
    m_card->add(column({row({m_fieldName, {m_fieldType, 1}}), m_fieldHelp}, 2));

    auto* problemCard = new Card;
    problemCard->layout()->setContentsMargins(space::l, space::xs, space::l, space::xs);
    problemCard->add(m_problemTable);
    m_problemCard = problemCard;
    m_problemTable->setWordWrap(true);
    m_problemTable->setMaximumRows(4);
    m_problemTable->setStretchColumn(2);
    setLayout(column({{m_card, 1}, m_problemCard}));
    m_problemCard->hide();
    setFocusProxy(m_editor);

    m_helpPause.setSingleShot(true);
    m_helpPause.setInterval(std::chrono::milliseconds(80));
    const auto goToProblem = [this](const QModelIndex& index) { m_editor->goTo(m_problems.at(index.row()).place); };
    connect(m_problemTable, &CardTable::cellActivated, this, goToProblem);
    connect(m_problemTable, &CardTable::rowActivated, this, goToProblem);
    connect(&m_helpPause, &QTimer::timeout, this, &YamlPane::showHelp);
    connect(m_editor, &QPlainTextEdit::cursorPositionChanged, &m_helpPause, qOverload<>(&QTimer::start));
    connect(&session, &views::DraftSession::analysed, &m_helpPause, qOverload<>(&QTimer::start));
    connect(&session, &views::DraftSession::textChanged, this, &YamlPane::followSession);
    connect(m_editor, &YamlEditor::filesDropped, this, &YamlPane::addFiles);
    // A change of colours counts too, and while a form shows, the editor's text lags behind.
    connect(m_editor, &QPlainTextEdit::textChanged, this, [this] {
        if (isVisible() && !m_isFollowing)
            m_session.setText(m_editor->text().toStdString());
    });
}

void YamlPane::setTitle(const QString& title)
{
    m_card->setTitle(title);
}

void YamlPane::showEvent(QShowEvent* /*event*/)
{
    followSession();
    m_editor->setMarks(m_problems);
    showHelp();
}

/// While a form shows, the text waits, so that all of the form's edits become one step of the undo history.
void YamlPane::followSession()
{
    const QScopedValueRollback following(m_isFollowing, true);
    if (isVisible())
        m_editor->replaceText(toQString(m_session.draft().text));
}

void YamlPane::showProblems(std::vector<Problem> problems)
{
    constexpr std::size_t mostRows = 200;
    m_problems = std::move(problems);
    m_editor->setMarks(m_problems);
    std::vector<views::CellRow> rows;
    for (const Problem& problem : std::span(m_problems).first(std::min(mostRows, m_problems.size()))) {
        const bool isError = problem.severity == Problem::Severity::Error;
        views::Cell message = views::Cell::plain(problem.message);
        message.hint = problem.place.field;
        rows.push_back(
            {isError ? views::Cell::chip(tr("Error"), Tone::Danger) : views::Cell::chip(tr("Warning"), Tone::Warning),
             problem.place.line > 0 ? views::Cell::action(tr("Line %1").arg(problem.place.line)) : views::Cell(),
             message});
    }
    m_problemCard->setHidden(rows.empty());
    m_problemTable->setRows(std::move(rows));
}

void YamlPane::showHelp()
{
    const std::optional<SchemaField> field =
        views::fieldOnLine(m_editor->text().split(u'\n'), m_editor->textCursor().blockNumber(), m_session.target());
    const QString type = field ? toQString(field->typeName) : QString();
    const QString description = field ? toQString(field->description) : QString();
    m_fieldName->setText(field ? toQString(field->name) : tr("Field help"));
    m_fieldType->setText(field && field->isRequired ? tr("%1, required").arg(type) : type);
    m_fieldHelp->setText(field ? description.simplified()
                               : tr("Put the cursor on a field to read about it. Ctrl+Space completes."));
    m_fieldHelp->setToolTip(description.isEmpty() ? QString() : plainToolTip(description));
}

void YamlPane::addFiles(const QStringList& paths)
{
    m_fileJob.run([paths](const std::stop_token&) { return views::readDraftFiles(paths); },
                  [this](const Result<std::string>& text) {
                      if (!text)
                          return emit failed(text.error());
                      if (m_editor->isReadOnly() || !isVisible())
                          return;
                      const views::Draft& draft = m_session.draft();
                      const bool isBlank = !m_session.isModified() && draft.bases.empty();
                      m_session.setText(m_session.asShown(isBlank ? *text : views::joinDocuments(draft.text, *text)));
                      m_editor->setFocus();
                  });
}

} // namespace claimboard::ui
