#include "ui/editor/yamleditor.h"
#include "support/scriptedserver.h"
#include "support/testrunner.h"
#include "ui/editor/editorsteps.h"
#include "ui/widgets/theme.h"

#include <QAbstractItemView>
#include <QMimeData>
#include <QStringEncoder>
#include <QTextBlock>

namespace claimboard::testing {

class YamlEditorTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_window = std::make_unique<WindowFixture>();
        QVERIFY(m_window->openDemo());
        QVERIFY(beginDraft(*m_window, "resourceclaims"));
        m_editor = yamlEditor(*m_window);
        QVERIFY(m_editor);
    }

    void cleanup() { m_window.reset(); }

    void breaksAHugeWordWithoutSearchingItForSpaces()
    {
        // In the quadratic way, the word would move whole to a line of its own.
        const auto firstLineLength = [this] {
            m_editor->document()->documentLayout()->blockBoundingRect(m_editor->document()->firstBlock());
            return m_editor->document()->firstBlock().layout()->lineAt(0).textLength();
        };
        m_editor->replaceText(QStringLiteral("a: %1\nb: 1\n").arg(QString(250'000, u'x')));
        QTest::keyClicks(m_editor, QStringLiteral("yz"));
        QVERIFY(m_editor->text().contains(u"yz"));
        QVERIFY(firstLineLength() > 20);

        m_editor->replaceText(QStringLiteral("a: %1\nb: 1\n").arg(QString(500, u'x')));
        QCOMPARE(firstLineLength(), 3);
    }

    void completes_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("completed");
        const QString claim = claimText("probe");
        QTest::newRow("a field") << claim + QStringLiteral("        ") << "allocationM"
                                 << "        allocationMode: ";
        QTest::newRow("a value of an enumeration") << claim + QStringLiteral("        allocationMode: ") << "Ex"
                                                   << "ExactCount";
        QTest::newRow("a class") << claim + QStringLiteral("    - name: b\n      exactly:\n        deviceClassName: ")
                                 << "mig"
                                 << "mig.nvidia.com";
        QTest::newRow("an attribute") << claim + QStringLiteral("    constraints:\n    - matchAttribute: ")
                                      << "kubernetes.io/pcieR"
                                      << "resource.kubernetes.io/pcieRoot";
        QTest::newRow("an attribute in CEL")
            << claim + QStringLiteral("        selectors:\n        - cel:\n            expression: "
                                      "device.attributes['gpu.nvidia.com'].")
            << "archi"
            << "].architecture";
        QTest::newRow("a template")
            << "apiVersion: v1\nkind: Pod\nspec:\n  resourceClaims:\n  - name: a\n    resourceClaimTemplateName: "
            << "one"
            << "one-gpu";
    }

    void completes()
    {
        QFETCH(QString, before);
        QFETCH(QString, typed);
        QFETCH(QString, completed);
        QVERIFY(m_window->type("YAML", before));
        QTest::keyClicks(m_editor, typed);
        // The cluster's devices are read in the background.
        QVERIFY(m_window->waitFor(QStringLiteral("completions"), [&] {
            if (!QApplication::activePopupWidget())
                QTest::keyClick(m_editor, Qt::Key_Space, Qt::ControlModifier);
            return QApplication::activePopupWidget() != nullptr;
        }));
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QCOMPARE(m_editor->text().right(completed.size()), completed);
    }

    void leavesEnterAloneAfterAWholeWord()
    {
        QVERIFY(m_window->type("YAML", "apiVersion: v1\nkind: "));
        QTest::keyClicks(m_editor, QStringLiteral("Po"));
        QVERIFY(QApplication::activePopupWidget());
        QTest::keyClicks(m_editor, QStringLiteral("d"));
        QVERIFY(!QApplication::activePopupWidget());
    }

    void explainsTheFieldAtTheCursor()
    {
        QVERIFY(m_window->type("YAML", claimText("probe")));
        m_editor->goTo({.line = 12});
        QVERIFY(m_window->waitForText("string, required"));
    }

    void marksErrors_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("words");
        QTest::newRow("syntax") << "count: 1: 2"
                                << "";
        QTest::newRow("an unknown field") << "cuont: 1"
                                          << "count";
        QTest::newRow("a wrong type") << "count: many"
                                      << "";
        QTest::newRow("CEL") << "selectors: [{cel: {expression: device.drivr == 'a'}}]"
                             << "drivr";
    }

    void marksErrors()
    {
        QFETCH(QString, line);
        QFETCH(QString, words);
        QVERIFY(m_window->type("YAML", claimText("first", 2) + QStringLiteral("---\n") + claimText("second")));
        QVERIFY(retype(*m_window, "count: 1", line));
        QVERIFY(waitForMark(*m_window, line, words));
        QVERIFY(m_editor->marksOn(13).isEmpty());
        QVERIFY(m_window->waitForText("The preview waits"));

        m_editor->moveCursor(QTextCursor::Start);
        QVERIFY(m_window->clickItem("Line 27"));
        QCOMPARE(m_editor->textCursor().blockNumber(), 26);
    }

    void clearsAParseErrorOnUndo()
    {
        QVERIFY(m_window->type("YAML", claimText("probe")));
        QVERIFY(m_window->waitForText("Fits on"));
        QVERIFY(retype(*m_window, "count: 1", "count: 1: 2"));
        QVERIFY(waitForMark(*m_window, "count"));
        QVERIFY(!m_window->shows("Fits on"));
        QVERIFY(!m_window->find("Submit")->isEnabled());

        m_window->press(QKeySequence::Undo);
        QCOMPARE(m_editor->text(), claimText("probe"));
        QVERIFY(m_window->waitForText("Fits on"));
        QVERIFY(m_editor->marksOn(13).isEmpty());
        QVERIFY(!m_window->shows("Line 13"));
        QVERIFY(m_window->find("Submit")->isEnabled());
    }

    void indents()
    {
        QVERIFY(m_window->type("YAML", "x:"));
        const auto typeLine = [&](const char* text) {
            QTest::keyClick(m_editor, Qt::Key_Return);
            QTest::keyClicks(m_editor, QLatin1String(text));
        };
        typeLine("- q: 1");
        typeLine("z: 2");
        QCOMPARE(m_editor->text(), u"x:\n  - q: 1\n    z: 2");
        typeLine("");
        QTest::keyClick(m_editor, Qt::Key_Backspace);
        QCOMPARE(m_editor->text(), u"x:\n  - q: 1\n    z: 2\n  ");
        m_editor->selectAll();
        QTest::keyClick(m_editor, Qt::Key_Tab);
        QCOMPARE(m_editor->text(), u"  x:\n    - q: 1\n      z: 2\n    ");
        QTest::keyClick(m_editor, Qt::Key_Backtab);
        QCOMPARE(m_editor->text(), u"x:\n  - q: 1\n    z: 2\n  ");

        m_window->press(Qt::Key_Escape);
        QVERIFY(!m_editor->hasFocus());
    }

    void findsAndReplaces()
    {
        QVERIFY(m_window->type("YAML", "a: gpu\nb: GPU\nc: gpu\n"));
        m_window->press(Qt::CTRL | Qt::Key_H);
        QVERIFY(m_window->type("Find", "gpu"));
        QVERIFY(m_window->shows("1 of 3"));
        QVERIFY(m_window->click("Previous match"));
        QVERIFY(m_window->shows("3 of 3"));
        QVERIFY(m_window->type("Replace with", "gpu-gpu"));
        QVERIFY(m_window->click("Replace"));
        QCOMPARE(m_editor->text(), u"a: gpu\nb: GPU\nc: gpu-gpu\n");
        QVERIFY(m_window->click("Match case"));
        QVERIFY(m_window->click("Replace All"));
        QCOMPARE(m_editor->text(), u"a: gpu-gpu\nb: GPU\nc: gpu-gpu-gpu-gpu\n");
        m_editor->undo();
        QCOMPARE(m_editor->text(), u"a: gpu\nb: GPU\nc: gpu-gpu\n");
    }

    void foldsAndUnfolds()
    {
        QVERIFY(m_window->type("YAML", claimText("probe")));
        const auto shows = [&](int line) { return m_editor->document()->findBlockByNumber(line - 1).isVisible(); };
        m_editor->toggleFold(3);
        QVERIFY(shows(3) && !shows(4) && !shows(6) && shows(7));
        // A list may stand at the indentation of its key.
        m_editor->goTo({.line = 9});
        m_window->press(Qt::CTRL | Qt::Key_BracketLeft);
        QVERIFY(shows(9) && !shows(10) && !shows(13));
        QCOMPARE(m_editor->text(), claimText("probe"));

        m_editor->goTo({.line = 12});
        QVERIFY(shows(12) && !shows(4));
        m_window->press(Qt::CTRL | Qt::Key_BracketRight);
        QVERIFY(shows(4));
    }

    void coloursInTheWindowsTheme()
    {
        QVERIFY(m_window->type("YAML", "key: \"text\" # note\n"));
        const auto colourAt = [&](int column) {
            for (const QTextLayout::FormatRange& range : m_editor->document()->firstBlock().layout()->formats()) {
                if (column >= range.start && column < range.start + range.length)
                    return range.format.foreground().color();
            }
            return QColor();
        };
        for (const views::ThemeChoice theme : {views::ThemeChoice::Dark, views::ThemeChoice::Light}) {
            m_window->settings().setTheme(theme);
            QTRY_COMPARE(colourAt(1), ui::Theme::colours().accent());
            QCOMPARE(colourAt(7), ui::Theme::colours().strong(ui::Tone::Good));
            QCOMPARE(colourAt(15), ui::Theme::colours().mutedText);
        }
    }

    void takesDroppedFilesHoweverTheyWereSaved()
    {
        const QString first = QStringLiteral("# Kept.\n") + claimText("first");
        const QString second = claimText("second");
        const QByteArray windows = "\xEF\xBB\xBF" + first.toUtf8().replace("\n", "\r\n");
        QStringEncoder utf16(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom);
        drop(writeTestFile(m_window->filePath(QStringLiteral("first.yaml")), windows));
        QTRY_COMPARE(m_editor->text(), first);
        drop(writeTestFile(m_window->filePath(QStringLiteral("second.yaml")), utf16(second)));
        QTRY_COMPARE(m_editor->text(), first + QStringLiteral("---\n") + second);

        drop(writeTestFile(m_window->filePath(QStringLiteral("picture.png")), QByteArray("\x89PNG\0\0", 6)));
        QVERIFY(m_window->waitForText("picture.png"));
        QCOMPARE(m_editor->text(), first + QStringLiteral("---\n") + second);
        QVERIFY(m_window->click("Submit"));
        QVERIFY(m_window->waitForText("Wrote 2 objects"));
    }

private:
    void drop(const QString& path)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent arrival({20, 20}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(m_editor->viewport(), &arrival);
        QDropEvent release({20, 20}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(m_editor->viewport(), &release);
    }

    std::unique_ptr<WindowFixture> m_window;
    ui::YamlEditor* m_editor = nullptr;
};

CLAIMBOARD_TEST(YamlEditorTest);

} // namespace claimboard::testing

#include "yamleditortest.moc"
