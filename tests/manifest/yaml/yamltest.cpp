#include "manifest/yaml/yaml.h"

#include "base/inputlimits.h"
#include "base/text.h"
#include "manifest/json/json.h"
#include "support/testrunner.h"

#include <QTest>

using namespace claimboard;

class YamlTest : public QObject
{
    Q_OBJECT

    static QByteArray asJson(std::string_view yaml)
    {
        const auto value = parseYaml(yaml);
        return value ? QByteArray::fromStdString(toJson(*value)) : value.error().toString().toUtf8();
    }

private slots:
    void typesScalarsAsKubectlDoes()
    {
        QCOMPARE(asJson("[y, N, yes, No, ON, off, True, FALSE]"), "[true,false,true,false,true,false,true,false]");
        QCOMPARE(asJson("[010, 0o10, 08, 0x1F, 0b11, 1_000, -0x10, +7]"), "[8,8,8,31,3,1000,-16,7]");
        QCOMPARE(asJson("[1e3, 1.10, 1.0, .5, -2.]"), "[1000,1.1,1,0.5,-2]");
        QCOMPARE(asJson("[9223372036854775807, -9223372036854775808]"), "[9223372036854775807,-9223372036854775808]");
        QCOMPARE(parseYaml("9223372036854775809")->toDouble(), 0x1p63);
        QCOMPARE(asJson("[~, null, NULL]"), "[null,null,null]");
        for (const char* text : {"2026-01-05", "1:30", "80Gi", "yEs", "1e999", "0x", "1.2.3", "+", ".", "+inf", "--1"})
            QCOMPARE(asJson(concat("a: ", text)), QByteArray("{\"a\":\"") + text + "\"}");
        QVERIFY(parseYaml("1.0")->isInt());
    }

    void reads_data()
    {
        QTest::addColumn<QByteArray>("yaml");
        QTest::addColumn<QByteArray>("json");
        const auto row = [](const char* name, const QByteArray& yaml, QByteArray json) {
            QTest::newRow(name) << yaml << json.replace('`', '"');
        };
        row("nothing", "", "null");
        row("a short text", "a\n", "`a`");
        row("only comments", "# a\n---\n# b\n", "null");
        row("quoted scalars", "['yes', \"1\", !!str 2, !!int '3', !!str null]", "[`yes`,`1`,`2`,3,`null`]");
        row("typed keys", "y: 1\n0x10: 2\n", "{`true`:1,`16`:2}");
        row("keys without values", "a:\nb: {c, d: }\n? e\nf:", "{`a`:null,`b`:{`c`:null,`d`:null},`e`:null,`f`:null}");
        row("an alias", "a: &x [1]\nb: *x\n", "{`a`:[1],`b`:[1]}");
        row("a merge between keys", "a: 1\n<<: {a: 2, b: 2}\nb: 3\n", "{`a`:2,`b`:3}");
        row("the first merged map wins", "<<: [{a: 1}, {a: 2, b: 2}]\n", "{`a`:1,`b`:2}");
        row("two merges", "<<: {a: 1, b: 1}\n<<: {b: 2}\n", "{`a`:1,`b`:2}");
        row("a repeated key", "a: {b: 1}\nc: 1\na: {d: 2}\n", "{`a`:{`d`:2},`c`:1}");
        row("an escaped apostrophe", R"(- ["a\'b", "a\\'b", 'a\', a\'b])", R"([[`a'b`,`a\\'b`,`a\\`,`a\\'b`]])");
        row("only a BOM", "\xEF\xBB\xBF", "null");
        row("what kubectl folds", "a: 'it''s\n  folded'\nb: x ==\n  && z\nk:{\"c\":1}: \"a\\n\\\n  \\ b\"\n",
            R"({`a`:`it's folded`,`b`:`x == && z`,`k:{\`c\`:1}`:`a\n b`})");
        row("a quoted merge key", "'<<': 1\n", "{`<<`:1}");
        row("space escapes", "\"\\_\\N\xC3\xA0\"", "`\xC2\xA0\\u0085\xC3\xA0`");
        row("a block scalar at the end", "a: |\n  x\n", "{`a`:`x\\n`}");
        row("a block scalar without a last break", "a: |\n  x", "{`a`:`x`}");
        row("a kept block scalar", "a: |+\n  x\n\n", "{`a`:`x\\n\\n`}");
        row("BOM and CRLF", "\xEF\xBB\xBFk: |\r\n  x\r\n  z\r\n", "{`k`:`x\\nz\\n`}");
        row("CR alone", "a: 1\rb: 2\r", "{`a`:1,`b`:2}");
        row("UTF-16LE", QByteArray("\xFF\xFEk\0:\0 \0\xE4\0", 10), "{`k`:`\xC3\xA4`}");
        row("UTF-16BE", QByteArray("\xFE\xFF\0k\0:\0 \0\xE4", 10), "{`k`:`\xC3\xA4`}");
        row("JSON with a surrogate pair", "{\"a\":\t\"\\ud83d\\ude00\"}", "{`a`:`\xF0\x9F\x98\x80`}");
        row("JSON with a comment and a last comma", "{\"a\": 1, # one\n}", "{`a`:1}");
    }

    void reads()
    {
        QFETCH(QByteArray, yaml);
        QFETCH(QByteArray, json);
        QCOMPARE(asJson(yaml.toStdString()), json);
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("yaml");
        QTest::addColumn<QByteArray>("start");
        QTest::addColumn<QByteArray>("cause");
        const auto row = [](const char* name, const QByteArray& yaml, const char* start, const char* cause) {
            QTest::newRow(name) << yaml << QByteArray(start) << QByteArray(cause);
        };
        row("a stray comma", "{a: 1},\n", "1:7", "does not continue");
        row("a reserved character", "a: @b\n", "1:4", "cannot start");
        row("open brackets", "a: [1,\n", "2:1", "brackets");
        row("a pattern", "a: *.example.com\n", "1:4", "no anchor");
        row("a template's condition", "a: 1\n{{- if .b }}\n", "2:1", "template");
        row("a negated lookup", "a: !device.attributes[\"b\"].c\n", "1:4", "tag");
        row("a fault after wide characters", "\xC3\xA4: \"\xE2\x82\xAC\\'\"\nb: [\xC3\xA4, 'x\n", "2:8",
            "never closed");
        row("UTF-8 cut short", "a: \xE2\x82", "1:4", "UTF-8");
        row("gzip", QByteArray("\x1F\x8B\x08\0", 4), "", "gunzip");
        row("an open quote", "a: 'x'\nb: \"x\nc: 1\n", "2:4", "never closed");
        row("an open quote before blanks", "a: 'it''s\nc: 1\n  ", "1:4", "never closed");
        row("an open quote at the end", "a: 'x", "1:4", "never closed");
        row("a short open quote", "'\n", "1:1", "never closed");
        row("a tab", "a:\n\tb: 1\n", "2:1", "tab");
        row("a code fence", "```yaml\na: 1\n```\n", "1:1", "fence");
        row("a no-break space", "a:\xC2\xA0x\nb: 1\n", "1:3", "no-break");
        row("a comment with slashes", "// x\n{\n\"a\": 1}\n", "1:1", "comments");
        row("a tab after a value", "a:\n  b: 1\n\tc: 1\n", "3:1", "tab");
        row("a last line without a colon", "a: 1\ncount:2", "2:1", "colon");
        row("a cycle", "a: &x [*x]\n", "1:8: a[0]", "inside");
        row("an unknown alias", "a: *x\n", "1:4", "no anchor");
        row("infinity", "\xC3\xA4: .inf\n", "1:4", "no number");
        row("a null key", "~: 1\n", "1:1", "key must");
        row("a template", "a: {{ .Values.a }}\n", "1:4: a", "template");
        row("a negation", "a: !device.x\n", "1:4: a", "tag");
        row("a negation and a space", "a: ! device.x\n", "1:4: a", "tag");
        row("a wrong tag", "a: !!int x\n", "1:4: a", "!!int");
        row("a merged scalar", "<<: 1\n", "1:1", "merge");
        row("NUL", QByteArray("a: b\0c", 6), "1:5", "NUL");
        row("end of transmission", "a: 1\n\x04z: 2\n", "2:1", "control");
        row("Latin-1", "a: 1\nb: \xE4\n", "2:4", "UTF-8");
        row("half a UTF-16 unit", QByteArray("\xFF\xFEk\0:", 5), "", "UTF-16");
        row("two documents", "a: 1\n---\nb: 2\n", "3:1", "second document");
        row("JSON without a comma", "{\"a\": 1\n \"b\": 2}", "2:2", "comma");
        row("depth", QByteArray(201, '[') + "a" + QByteArray(201, ']'), "1:201", "200 levels");
        row("depth through an alias",
            "- &x " + QByteArray(150, '[') + QByteArray(150, ']') + "\n- " + QByteArray(50, '[') + "*x" +
                QByteArray(50, ']'),
            "2:53", "200 levels");
        row("a long line", "a: 1\nb: " + QByteArray(limits::yamlLineBytes, 'x'), "2:1", "16 MiB");

        QByteArray bomb = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n";
        for (int level = 1; level < 10; ++level) {
            const QByteArray name = "a" + QByteArray::number(level);
            bomb += name + ": &" + name + " [" + ("*a" + QByteArray::number(level - 1) + ",").repeated(9) + "]\n";
        }
        row("an alias bomb", bomb, "6:5: a5", "Aliases expand");
        row("a bomb of text", "- &x " + QByteArray(100000, 'x') + "\n" + QByteArray("- *x\n").repeated(700),
            "672:", "64 MiB");
    }

    void refuses()
    {
        QFETCH(QByteArray, yaml);
        QFETCH(QByteArray, start);
        QFETCH(QByteArray, cause);
        const auto value = parseYaml(yaml.toStdString(), QStringLiteral("f"));
        QVERIFY(!value);
        const QByteArray message = value.error().toString().toUtf8();
        QVERIFY2(message.startsWith("f:" + start) && message.contains(cause), message.constData());
    }

    void warnsOfARepeatedKeyWithoutItsValues()
    {
        std::vector<Problem> warnings;
        QVERIFY(parseYaml("a: 1e3\nb: x\nb: 'x'\nuser:\n  token: hunter1\n  token: hunter2\n", QStringLiteral("f"),
                          &warnings));
        QCOMPARE(warnings.size(), 1U);
        QCOMPARE(warnings[0].toString(), u"f:6:3: user.token: This key has one value on line 5 and another on line 6. "
                                         "As in kubectl, the last one counts.");
    }

    void writesTheLayoutOfKubectl()
    {
        const char* text = "a:\n- b: 1\n  c:\n    d: []\n- - x\n  - {}\n- |-\n  one\n\n  two\ne: |\n  line\nf: null\n"
                           "g: '!a[\"b\"]'\n";
        QCOMPARE(toYaml(*parseYaml(text)), std::string(text));
    }

    void quotesWhatWouldReadBackOtherwise()
    {
        for (const char* text : {"yes", "true", "1.10", "010", "", "~", "<<", " a", "a ", "- a", "*a", "a: b", "a #b",
                                 "a:", "2026-01-05", "1:30", ".inf", "..."})
            QCOMPARE(toYaml(text), concat("\"", text, "\"\n"));
        for (const char* text : {"80Gi", "a:b", "a#b", "gpu.example.com/x", "1.2.3"})
            QCOMPARE(toYaml(text), concat(text, "\n"));
    }
};

CLAIMBOARD_TEST(YamlTest)
#include "yamltest.moc"
