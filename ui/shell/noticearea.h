#pragma once

#include <QWidget>

namespace claimboard::ui {

class Banner;
class Context;
class HintBanner;
struct Notice;

/// Above every page: the mark and the troubles of the page's cluster, notices, and progress. A success floats over the
/// parent instead.
class NoticeArea : public QWidget
{
    Q_OBJECT

public:
    explicit NoticeArea(Context& context, QWidget* parent = nullptr);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void post(const Notice& notice);
    void followPageCluster();
    Banner* lostMarksBanner();

    Context& m_context;
    HintBanner* m_connection;
    QColor m_clusterColour;
};

} // namespace claimboard::ui
