#include "ui/devices/partitioncard.h"

#include "ui/widgets/cardtable.h"
#include "ui/widgets/celldelegate.h"
#include "ui/widgets/painting.h"
#include "views/cells/wording.h"
#include "views/details/subject.h"

#include <QPainter>

namespace claimboard::ui {

namespace {

class PartitionDelegate : public CellDelegate
{
public:
    explicit PartitionDelegate(const PartitionCard& card)
        : CellDelegate(card.table())
        , m_card(card)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        paintBackground(*painter, option, index);
        const Colours& colours = Theme::colours();
        const views::PartitionTable::Drawing& drawing = m_card.drawings()[index.row()];
        QRect bar = contentRect(option.rect, index);
        bar.setHeight(Theme::controlHeight() - space::s);
        bar.moveTop(option.rect.center().y() - bar.height() / 2 + 1);
        const auto stretchOf = [&bar](double start, double width) {
            const int left = qRound(start * bar.width());
            return QRect(bar.left() + left, bar.top(), qRound((start + width) * bar.width()) - left - 2, bar.height());
        };

        const int places = std::max(drawing.slotCount, 1);
        for (int place = 0; place < places; ++place) {
            paintBox(*painter, stretchOf(static_cast<double>(place) / places, 1.0 / places), radius::small,
                     colours.background, colours.stroke);
        }

        painter->save();
        painter->setFont(Theme::font(Type::Chip));
        for (const views::PartitionSpan& span : drawing.spans) {
            const QRect part = stretchOf(span.start, span.width);
            paintBox(*painter, part, radius::small, span.isHeld ? colours.accent() : colours.surface,
                     span.isHeld ? QColor() : colours.mutedText);
            painter->setPen(span.isHeld ? colours.onAccent : colours.text);
            // The start of a profile such as 1g.10gb says more than its two ends.
            const QFontMetrics metrics = painter->fontMetrics();
            const int room = part.width() - space::xs;
            const QString label = views::printable(span.label);
            const QString shown = metrics.horizontalAdvance(label) > room ? label.section(u'.', 0, 0) : label;
            painter->drawText(part, Qt::AlignCenter | Qt::TextSingleLine,
                              metrics.elidedText(shown, Qt::ElideLeft, room));
        }
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return {0, Theme::controlHeight()};
    }

private:
    const PartitionCard& m_card;
};

} // namespace

PartitionCard::PartitionCard(Context& context, views::Subject& subject, QWidget* parent)
    : ContentCard(context, subject.cluster(), parent)
{
    constexpr int column = views::PartitionTable::drawnColumn;
    table()->setItemDelegateForColumn(column, new PartitionDelegate(*this));
    table()->setNaturalWidth(column, 13 * Theme::controlHeight());
    connect(&subject, &views::Subject::changed, this, [this, &subject] { refresh(subject); });
    refresh(subject);
}

void PartitionCard::refresh(const views::Subject& subject)
{
    m_job.refresh([snapshot = subject.snapshot(), object = subject.object()](
                      const std::stop_token&) { return views::partitionTable(*snapshot, *object); },
                  [this](views::PartitionTable partitions) {
                      m_drawings = std::move(partitions.drawings);
                      setContent(std::move(partitions.content));
                      table()->viewport()->update();
                  });
}

} // namespace claimboard::ui
