#pragma once

#include "base/result.h"
#include "views/background/latestjob.h"

#include <QTimer>
#include <QWidget>

namespace claimboard::views {
class DraftSession;
}

namespace claimboard::ui {

class Actions;
class CardTable;
class CodeCard;
class Label;
class YamlEditor;

/// A draft's text in the editor, over help for the field at the cursor and a list of its problems.
class YamlPane : public QWidget
{
    Q_OBJECT

public:
    YamlPane(Actions& actions, views::DraftSession& session, QWidget* parent = nullptr);

    YamlEditor& editor() const { return *m_editor; }
    void setTitle(const QString& title);
    void showProblems(std::vector<Problem> problems);

signals:
    void failed(const claimboard::Error& error);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void followSession();
    void showHelp();
    void addFiles(const QStringList& paths);

    views::DraftSession& m_session;
    YamlEditor* m_editor;
    CodeCard* m_card;
    Label* m_fieldName;
    Label* m_fieldType;
    Label* m_fieldHelp;
    QWidget* m_problemCard;
    CardTable* m_problemTable;
    std::vector<Problem> m_problems;
    views::LatestJob m_fileJob;
    QTimer m_helpPause;
    bool m_isFollowing = false;
};

} // namespace claimboard::ui
