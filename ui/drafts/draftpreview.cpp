#include "ui/drafts/draftpreview.h"

#include "views/drafts/draftsession.h"

namespace claimboard::ui {

DraftPreview::DraftPreview(views::DraftSession& session, QWidget* parent)
    : PreviewPanel(parent)
    , m_session(session)
{
    if (!views::isWorkloadKind(session.draft().kind))
        hide();
    connect(&session, &views::DraftSession::analysed, this, &DraftPreview::follow);
}

void DraftPreview::follow()
{
    const views::Analysis& analysis = m_session.analysis();
    if (analysis.hasWorkload)
        show();
    if (!analysis.previewRefusal.isEmpty()) {
        m_question.reset();
        return showMessage(analysis.previewRefusal);
    }
    std::vector<Value> question;
    for (const views::DraftEntry& entry : analysis.entries)
        question.push_back(m_session.secrets().reveal(entry.document.value));
    if (std::exchange(m_question, question) == question)
        return;
    // The server would only repeat what is marked in the draft already.
    const bool isSendable = analysis.isAcceptable && question.size() == analysis.objects.size() &&
                            views::placeholderFieldsOf(Value(question)).empty();
    setQuestion(&m_session.cluster(), analysis.objects, isSendable ? question : std::vector<Value>());
}

} // namespace claimboard::ui
