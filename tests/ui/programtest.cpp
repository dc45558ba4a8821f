#include "support/testrunner.h"

#include <QDir>
#include <QProcess>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>

using namespace claimboard;
using namespace Qt::StringLiterals;

/// The claimboard program, as a shell starts it.
class ProgramTest : public QObject
{
    Q_OBJECT

    static constexpr int patienceInMilliseconds = 60'000;

    static void launch(QProcess& process, const QString& commandLine)
    {
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(QCoreApplication::applicationDirPath() + u"/../../bin/claimboard"_s,
                      QProcess::splitCommand(commandLine));
    }

private slots:
    void answersWithoutAWindow_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("output");
        QTest::newRow("--help") << 0 << "--snapshot"_ba;
        QTest::newRow("--version") << 0 << "claimboard "_ba;
        QTest::newRow("__complete --de") << 0 << "--demo\t"_ba;
        QTest::newRow("__complete --demo --open=deviceta") << 0 << "devicetaintrules\n:4\n"_ba;
        QTest::newRow("__complete --snapshot a") << 0 << ":0\n"_ba;
        QTest::newRow("--bogus") << 2 << "bogus"_ba;
        QTest::newRow("--snapshot absent.yaml") << 2 << "absent.yaml: There is no such file"_ba;
        QTest::newRow("--demo --context a") << 2 << "Give one source"_ba;
        QTest::newRow("--demo --open secrets") << 2 << "There is no page \"secrets\""_ba;
        QTest::newRow("--demo --kube-version new") << 2 << "not a Kubernetes release"_ba;
        QTest::newRow("--context absent") << 2 << "kubeconfig"_ba;
    }

    void answersWithoutAWindow()
    {
        QFETCH(int, status);
        QFETCH(QByteArray, output);
        QProcess process;
        launch(process, QString::fromUtf8(QTest::currentDataTag()));
        QVERIFY(process.waitForFinished(patienceInMilliseconds));
        const QByteArray printed = process.readAll();
        QVERIFY2(printed.contains(output), printed.constData());
        QCOMPARE(process.exitCode(), status);
    }

    void failsIfItsOutputCannotBeWritten_data()
    {
        QTest::addColumn<QString>("command");
        for (const char* command :
             {"claimboard --help", "claimboard --version", "kubectl-claimboard --help", "kubectl-claimboard --version",
              "kubectl-claimboard snapshot --demo", "kubectl-claimboard devices --demo",
              "kubectl-claimboard devices --demo -o csv", "kubectl-claimboard why --demo -o json"})
            QTest::newRow(command) << QString::fromLatin1(command);
    }

    void failsIfItsOutputCannotBeWritten()
    {
        QFETCH(QString, command);
        QStringList arguments = QProcess::splitCommand(command);
        const QString program = QCoreApplication::applicationDirPath() + u"/../../bin/"_s + arguments.takeFirst();
        QProcess process;
        process.setStandardOutputFile(u"/dev/full"_s);
        process.start(program, arguments);
        QVERIFY(process.waitForFinished(patienceInMilliseconds));
        const QByteArray printed = process.readAllStandardError();
        QVERIFY2(printed.contains("could not be written: No space left on device"), printed.constData());
        QCOMPARE(process.exitCode(), 2);
    }

    void saysThatThereIsNoDisplay()
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const QString& name : {u"DISPLAY"_s, u"WAYLAND_DISPLAY"_s, u"QT_QPA_PLATFORM"_s})
            environment.remove(name);
        QProcess process;
        process.setProcessEnvironment(environment);
        launch(process, u"--demo"_s);
        QVERIFY(process.waitForFinished(patienceInMilliseconds));
        QVERIFY(process.readAll().contains("There is no display"));
        QCOMPARE(process.exitCode(), 2);
    }

    void quitsWithoutWaitingForWorkThatDoesNotEnd()
    {
        QProcess display;
        display.start(u"Xvfb"_s, {u"-displayfd"_s, u"1"_s, u"-nolisten"_s, u"tcp"_s, u"-noreset"_s});
        const auto endDisplay = qScopeGuard([&] {
            display.terminate();
            display.waitForFinished();
        });
        QTRY_VERIFY2_WITH_TIMEOUT(display.canReadLine(), "Xvfb did not start.", patienceInMilliseconds);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"DISPLAY"_s, u':' + QString::fromLatin1(display.readLine().trimmed()));
        environment.insert(u"QT_QPA_PLATFORM"_s, u"xcb"_s);
        const QTemporaryDir settings;
        environment.insert(u"XDG_CONFIG_HOME"_s, settings.path());

        // More than a pipe holds, so once it is written the program is reading. The pipe is never closed.
        QProcess program;
        program.setProcessEnvironment(environment);
        launch(program, u"--snapshot -"_s);
        program.write(QByteArray(1 << 20, '\n'));
        QTRY_COMPARE_WITH_TIMEOUT(program.bytesToWrite(), 0, patienceInMilliseconds);

        QProcess keyboard;
        keyboard.setProcessEnvironment(environment);
        keyboard.start(u"xdotool"_s,
                       QProcess::splitCommand(u"search --sync --onlyvisible --name Claimboard windowfocus --sync"_s));
        QVERIFY(keyboard.waitForFinished(patienceInMilliseconds));
        const auto hasQuit = [&] {
            keyboard.start(u"xdotool"_s, {u"key"_s, u"ctrl+q"_s});
            keyboard.waitForFinished();
            return program.state() == QProcess::NotRunning;
        };
        QTRY_VERIFY_WITH_TIMEOUT(hasQuit(), patienceInMilliseconds);
        QCOMPARE(program.exitStatus(), QProcess::NormalExit);
        QCOMPARE(program.exitCode(), 0);
    }

    void handsASecondStartToTheFirst()
    {
        QProcess first;
        launch(first, {});
        // Opening the demo saves the settings, and the program listens before that.
        QTRY_VERIFY_WITH_TIMEOUT(QDir::home().exists(u".config/claimboard/settings.json"_s), patienceInMilliseconds);
        QProcess second;
        launch(second, u"--open pods"_s);
        QVERIFY(second.waitForFinished(patienceInMilliseconds));
        QCOMPARE(second.exitCode(), 0);
        QCOMPARE(first.state(), QProcess::Running);
        first.kill();
        QVERIFY(first.waitForFinished(patienceInMilliseconds));
    }
};

CLAIMBOARD_TEST(ProgramTest)
#include "programtest.moc"
