#pragma once

#include <QPushButton>
#include <QTimer>

namespace claimboard::ui {

class Context;

/// Shows the selected cluster and its state. Its menu selects or opens another.
class ClusterPicker : public QPushButton
{
    Q_OBJECT

public:
    explicit ClusterPicker(Context& context, QWidget* parent = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    void fillMenu();

    Context& m_context;
    QTimer m_tick;
};

} // namespace claimboard::ui
