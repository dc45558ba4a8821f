#pragma once

#include "ui/widgets/card.h"
#include "views/background/dryrunjob.h"
#include "views/background/livejob.h"
#include "views/preview/answer.h"

#include <QPointer>
#include <QTimer>

#include <vector>

class QComboBox;

namespace claimboard::ui {

class Banner;
class DeviceMap;
class FunnelList;
class Label;

/// Says whether some objects would fit if they were submitted: where, with which devices, or why not.
///
/// The engine runs in the background, so setQuestion() may be called on every keystroke. The answer follows the
/// cluster. The verdict is the Banner named "verdict", and column 0 of the table named "nodes" has each node in words.
class PreviewPanel : public Card
{
    Q_OBJECT

public:
    explicit PreviewPanel(QWidget* parent = nullptr);

    /// The newest question wins. Without a cluster, it says that there is none. Where the manifest of each object is
    /// given, a live server is asked for a dry run once the questions pause.
    void setQuestion(cluster::Cluster* cluster, std::vector<api::ObjectPtr> submitted,
                     std::vector<Value> manifests = {});
    /// Drops the question, and says why there is none: "Choose a device class to see where the claim fits."
    void showMessage(const QString& message);

    /// Whether what shows is the full answer to the newest question, on the cluster as it is.
    bool isSettled() const;
    /// The answer that shows, or null.
    const views::Answer* answer() const;

signals:
    void answered();

private:
    using Depth = views::PreviewDepth;
    using Answers = Result<std::vector<views::Answer>>;

    void askInFull(const engine::Submit& question);
    void dropQuestion();
    void present(Answers answers, Depth depth);
    void listWorkloads();
    void showAnswer();
    void showOnly(Tone tone, const QString& headline, const QString& detail = {});
    void updateStaleness();

    QComboBox* m_workloads;
    Banner* m_verdict;
    Banner* m_staleness;
    Banner* m_warnings;
    FunnelList* m_funnels;
    DeviceMap* m_nodes;
    QWidget* m_nodesSection;
    Label* m_message;

    QPointer<cluster::Cluster> m_cluster;
    views::LatestJob m_quickJob;
    views::DryRunJob m_dryRun;
    views::LiveJob m_fullJob;
    QTimer m_patience;
    std::optional<Answers> m_quickAnswers;
    std::vector<views::Answer> m_answers;
    Depth m_depth = Depth::Explained;
};

} // namespace claimboard::ui
