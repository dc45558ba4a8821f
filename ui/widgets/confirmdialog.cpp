#include "ui/widgets/confirmdialog.h"

#include "ui/widgets/banner.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/card.h"
#include "ui/widgets/cardtable.h"
#include "ui/widgets/field.h"
#include "ui/widgets/label.h"
#include "ui/widgets/painting.h"

#include <QLineEdit>

namespace claimboard::ui {

namespace {

QLayout* clusterLine(const Confirmation& confirmation)
{
    QHBoxLayout* line = row({}, space::xs);
    if (confirmation.clusterColour.isValid()) {
        auto* dot = new QLabel;
        dot->setPixmap(dotIcon(confirmation.clusterColour).pixmap(space::l));
        line->addWidget(dot);
    }
    line->addWidget(
        (new Label(ConfirmDialog::tr("In cluster %1").arg(confirmation.clusterName), Type::Strong))->wrapped(), 1);
    return line;
}

QWidget* affectedItems(const QStringList& items)
{
    std::vector<views::CellRow> rows;
    for (const QString& item : items)
        rows.push_back({views::Cell::plain(item)});
    auto* table = new CardTable(ConfirmDialog::tr("What is affected"));
    table->setMaximumRows(6);
    table->setRows(std::move(rows));
    auto* card = new Card;
    card->layout()->setContentsMargins(space::m, space::xs, space::m, space::xs);
    card->add(table);
    return card;
}

} // namespace

ConfirmDialog::ConfirmDialog(const Confirmation& confirmation, QWidget* parent)
    : QDialog(parent)
    , m_details(column({}, space::m))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(confirmation.acceptText);
    setAccessibleName(confirmation.question);

    QVBoxLayout* body = column({(new Label(confirmation.question, Type::Heading))->wrapped()}, space::m);
    body->setContentsMargins(space::xl, space::xl, space::xl, space::l);
    setLayout(body);
    if (!confirmation.clusterName.isEmpty())
        body->addLayout(clusterLine(confirmation));
    if (!confirmation.detail.isEmpty())
        body->addWidget(note(confirmation.detail));
    if (!confirmation.warnings.isEmpty()) {
        auto* banner = new Banner(this);
        body->addWidget(banner);
        banner->showMessage(Tone::Warning, confirmation.warnings.first(), confirmation.warnings.mid(1).join(u'\n'));
    }
    if (!confirmation.items.isEmpty())
        body->addWidget(affectedItems(confirmation.items));
    body->addLayout(m_details, 1);

    QPushButton* cancel = button(tr("Cancel"), ButtonLook::Plain, this, [this] { reject(); });
    QPushButton* proceed =
        button(confirmation.acceptText, confirmation.isDestructive ? ButtonLook::Danger : ButtonLook::Primary, this,
               [this] { accept(); });
    m_accept = proceed;
    QWidget* first = confirmation.isDestructive ? cancel : proceed;
    if (confirmation.needsClusterNameTyped) {
        auto* typed = new QLineEdit;
        body->addWidget(new Field(tr("Type the cluster's name to confirm"), typed));
        proceed->setEnabled(false);
        connect(typed, &QLineEdit::textChanged, proceed,
                [proceed, name = confirmation.clusterName](const QString& text) {
                    proceed->setEnabled(text.trimmed() == name);
                });
        first = typed;
    }
    body->addSpacing(space::xs);
    body->addLayout(row({stretch, cancel, proceed}));
    first->setFocus();

    const int width = 16 * Theme::controlHeight();
    setMinimumWidth(width);
    resize(width, body->totalHeightForWidth(width));
}

void ConfirmDialog::addDetails(const LayoutPart& details)
{
    details.addTo(*m_details);
}

Confirmation discardQuestion(const QString& question, const QString& detail)
{
    return {.question = question, .detail = detail, .acceptText = ConfirmDialog::tr("Discard")};
}

} // namespace claimboard::ui
