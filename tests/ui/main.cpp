#include "support/testrunner.h"
#include "translations/translations.h"

#include "ui/widgets/style.h"
#include <QApplication>

int main(int argc, char** argv)
{
    claimboard::testing::isolateFromUser();
    for (const char* bus : {"DBUS_SYSTEM_BUS_ADDRESS", "DBUS_SESSION_BUS_ADDRESS"})
        qputenv(bus, "disabled:");
    // Set CLAIMBOARD_TEST_PLATFORM=xcb to watch the tests.
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("CLAIMBOARD_TEST_PLATFORM", QStringLiteral("offscreen")).toUtf8());
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    claimboard::ui::Style::install();
    claimboard::installTranslations(QLocale::c());
    return claimboard::testing::runTests(argc, argv);
}
