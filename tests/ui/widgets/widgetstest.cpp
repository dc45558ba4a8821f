#include "support/testrunner.h"
#include "ui/widgets/label.h"
#include "ui/widgets/painting.h"

#include <QTest>

using namespace claimboard;
using namespace Qt::StringLiterals;

class WidgetsTest : public QObject
{
    Q_OBJECT

private slots:
    void shapesOnlyTheTextThatNeedsIt()
    {
        const auto isShaped = [](const QString& text) {
            return (ui::Label(text).font().styleStrategy() & QFont::PreferNoShaping) == 0;
        };
        QVERIFY(isShaped(u"مرحبا"_s) && isShaped(u"q\u0308"_s));
        QVERIFY(!isShaped(u"p5x5r"_s) && !isShaped(u"Geräte 设备"_s));
    }

    void showsTheEndOfAWordWiderThanItsLabel()
    {
        constexpr int width = 100;
        const auto pictureOf = [&](const QString& text) {
            ui::Label label(text);
            label.wrapped();
            label.resize(width, label.heightForWidth(width));
            return label.grab().toImage();
        };
        const QString word = u"device.attributes.architecture."_s;
        QVERIFY(pictureOf(word).height() > pictureOf(u"device"_s).height());
        QVERIFY(pictureOf(word + u'1') != pictureOf(word + u'2'));
    }

    void hasAnIconWithoutBeingInstalled()
    {
        QCOMPARE(ui::programIcon().pixmap(32).toImage().pixelColor(16, 16).alpha(), 255);
    }
};

CLAIMBOARD_TEST(WidgetsTest)
#include "widgetstest.moc"
