#include "cel/sampledevice.h"
#include "cel/values/semver.h"
#include "manifest/json/json.h"
#include "support/testrunner.h"

#include <QFile>
#include <QRandomGenerator>
#include <QTest>

using namespace claimboard;
using namespace claimboard::cel;
using namespace claimboard::testing;

namespace {

std::string repeated(std::string_view text, int times)
{
    return join(std::vector(times, text), "");
}

constexpr Environment storedDialect{.isStoredExpression = true};

} // namespace

class SelectorTest : public QObject
{
    Q_OBJECT

private slots:
    void refusalNamesPlaceAndCause_data()
    {
        QTest::addColumn<QString>("expression");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* expression, const char* place, const char* cause) {
            QTest::newRow(cause) << toQString(expression) << toQString(place) << toQString(cause);
        };
        add("", "1:1", "ends too soon");
        add("true &&\n  device.name == 'a'", "2:10", "undefined field 'name'");
        add("'日本' = 'a'", "1:6", "write '=='");
        add("(true", "1:6", "missing ')'");
        add("device.driver == 'a", "1:18", "no closing quote");
        add("device.driver.matches('\\d')", "1:23", "invalid escape");
        add("device.driver.matches('(')", "1:23", "invalid regular expression");
        add("quantity('1') > quantity('2')", "1:15", "no matching overload for '>'");
        add("1 in [1, 'a']", "1:10", "cannot mix types");
        add("1 + 1", "1:1", "must evaluate to bool or the unknown type, not int");
        add("true && quantity('1') != quantity('2')", "1:23", "too complex, exceeds cost limit");
    }

    void refusalNamesPlaceAndCause()
    {
        QFETCH(QString, expression);
        QFETCH(QString, cause);
        const Result<Selector> selector = Selector::compile(expression.toStdString(), {});
        QVERIFY(!selector);
        QTEST(QStringLiteral("%1:%2").arg(selector.error().place.line).arg(selector.error().place.column), "place");
        QVERIFY2(selector.error().message.contains(cause), qPrintable(selector.error().message));
    }

    void newerLibraries_data()
    {
        QTest::addColumn<int>("since");
        for (const char* expression :
             {"[3, 1, 2].sort() == [1, 2, 3]", "['bb', 'a'].sortBy(s, s.size()) == ['a', 'bb']",
              "[1, 2, 1].distinct() == [1, 2]", "[[1], [2, 3]].flatten() == [1, 2, 3]",
              "[[[1]], [[2]]].flatten(2) == [1, 2]", "[1, 2, 3].slice(1, 3) == [2, 3]", "[1, 2].reverse() == [2, 1]",
              "lists.range(3).all(i, i < 3)"})
            QTest::newRow(expression) << 35;
        QTest::newRow("isSemver('v1', true)") << 34;
        QTest::newRow("[1].all(i, v, i < v)") << 33;
        QTest::newRow("format.named('uuid').hasValue()") << 32;
    }

    void newerLibraries()
    {
        QFETCH(int, since);
        Environment older = dialectOf(since - 1);
        QCOMPARE(SampleDevice().judge(QTest::currentDataTag(), dialectOf(since)), u"match");
        QVERIFY(SampleDevice().judge(QTest::currentDataTag(), older).startsWith(u"refused"));
        older.isStoredExpression = true;
        QCOMPARE(SampleDevice().judge(QTest::currentDataTag(), older), u"match");
    }

    void listAttributes()
    {
        SampleDevice device;
        device.addList("gpu.example.com/modes", {Atom("a"), Atom("b")});
        device.addList("gpu.example.com/versions", {VersionText{Atom("1.0.0")}});
        device.addList("gpu.example.com/many", std::vector<Scalar>(49, true));
        const auto judge = [&](const char* expression) { return device.judge(withSampleDomains(expression)); };
        QCOMPARE(judge("@A.modes.includes('b') && @A.index.includes(3) && @A.versions.includes(semver('1.0.0'))"),
                 u"match");
        QCOMPARE(judge("@A.modes.includes('c') || @A.model.includes('A100')"), u"miss");
        QCOMPARE(judge("@A.modes.exists(m, m.contains('b')) && 'a' in @A.modes && @A.modes[1] == 'b'"), u"match");
        QVERIFY(judge("@A.many.includes(true)").startsWith(u"error"));
        QCOMPARE(device.judge("true", dialectOf(36)),
                 u"error: attribute gpu.example.com/modes: unsupported attribute value");
    }

    void errorNamesTheMissingKey()
    {
        for (const char* expression :
             {"@A.cores == 1", "@C['cores'].isInteger()", "device.attributes[device.driver].cores == 1"}) {
            const Outcome outcome =
                (*Selector::compile(withSampleDomains(expression), {})).evaluate(SampleDevice().view());
            QCOMPARE(outcome.error, "no such key: cores");
            QCOMPARE(outcome.missingKey, "cores");
        }
    }

    void reads_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("device.driver == 'a' && device.allowMultipleAllocations") << "";
        QTest::newRow("@A.a == @A['b'] && has(@A.c) && 'd' in @A && @A.?e.hasValue() && @A[?'a'].hasValue()")
            << "a b c d e";
        QTest::newRow("cel.bind(g, @A, g.a == 1 && cel.bind(g, @C, has(g.b)) && [{'x': true}].all(g, g.x))")
            << "a capacity:b";
        for (const char* expression :
             {"'a' in device.attributes", "@A.size() > 1", "@A.all(k, true)", "@A[device.driver] == 1",
              "cel.bind(g, @A, [g][0].a == 1)", "(true ? @A : @A).a == 1", "dyn(device).driver == ''"})
            QTest::newRow(expression) << "everything";
    }

    void reads()
    {
        const Result<Selector> selector = Selector::compile(withSampleDomains(QTest::currentDataTag()), {});
        QVERIFY(selector);
        std::vector<std::string> names;
        for (const Atom key : selector->reads().attributes)
            names.push_back(key.string());
        for (const Atom key : selector->reads().capacities)
            names.push_back(concat("capacity:", key));
        QTEST(toQString(selector->reads().everything ? "everything" : join(names, " "))
                  .remove(QStringLiteral("gpu.example.com/")),
              "expected");
    }

    /// Over the recorded selectors, and splices of them: nothing that is not read can change an outcome.
    void readsAreTheWholeStory()
    {
        QFile file(sourcePath(QStringLiteral("tests/cel/data/selectors.jsonl")));
        QVERIFY(file.open(QIODevice::ReadOnly));
        std::vector<std::string> expressions;
        while (!file.atEnd())
            expressions.push_back((*parseJson(file.readLine().toStdString()))["expression"].string());
        QRandomGenerator random(1);
        const auto below = [&](std::size_t limit) { return random.bounded(static_cast<quint32>(limit)); };
        for (const std::size_t recorded = expressions.size(); expressions.size() < 8 * recorded;) {
            const std::string head = expressions[below(recorded)];
            const std::string tail = expressions[below(recorded)];
            expressions.push_back(head.substr(0, below(head.size() + 1)) + tail.substr(below(tail.size() + 1)));
        }

        int checked = 0;
        for (const std::string& expression : expressions) {
            const Result<Selector> selector = Selector::compile(expression, storedDialect);
            if (!selector || selector->reads().everything)
                continue;
            SampleDevice bare;
            const Reads& reads = selector->reads();
            std::erase_if(bare.attributes, [&](const Attribute& entry) {
                return std::ranges::count(reads.attributes, entry.name) == 0;
            });
            std::erase_if(bare.capacities,
                          [&](const Capacity& entry) { return std::ranges::count(reads.capacities, entry.name) == 0; });
            QCOMPARE(bare.judge(expression, storedDialect), SampleDevice().judge(expression, storedDialect));
            ++checked;
        }
        QVERIFY(checked > 500);
    }

    void clausesCompileAlone()
    {
        const auto clausesOf = [](const char* expression) {
            const std::vector<std::string> clauses = (*Selector::compile(expression, dialectOf(34))).clauses();
            const bool allCompile = std::ranges::all_of(
                clauses, [](const std::string& clause) { return bool(Selector::compile(clause, dialectOf(34))); });
            return allCompile ? join(clauses, "|") : "refused";
        };
        QCOMPARE(clausesOf("(1 < 2 || false) &&\n!!true && -1 < (0)"), "(1 < 2 || false)|!!true|-1 < (0)");
        QCOMPARE(clausesOf("true && true || false"), "true && true || false");
        QCOMPARE(clausesOf("(dyn(true) && '&&' != '')"), "dyn(true) && true|'&&' != ''");
    }

    void storedExpressionsStopAtTheCostLimit()
    {
        const std::string loops = repeated("[0, 1, 2, 3, 4, 5, 6, 7, 8, 9].all(x, ", 12) + "true" + repeated(")", 12);
        const auto doubling = [](std::string_view start, std::string_view step) {
            return concat("cel.bind(x, ", start, ", ", repeated(concat("cel.bind(x, ", step, ", "), 60), "x == x",
                          repeated(")", 61));
        };
        for (const std::string& expression :
             {loops + " || true", doubling("device.driver", "x + x"), doubling("[1]", "[x, x]"),
              doubling("{1: 1}", "{x: x}"), doubling("device.driver", "x.replace('', x)"),
              std::string("lists.range(9000000000000).size() > 0")})
            QCOMPARE(SampleDevice().judge(expression, storedDialect),
                     u"error: operation cancelled: actual cost limit exceeded");
    }

    void deepNestingIsRefused()
    {
        for (const char* opener : {"(", "[", "{1:", "size(", "true?true:", "!(", "x[", "1+"})
            QVERIFY2(SampleDevice().judge(repeated(opener, 1000) + "1").contains(u"nested more than 250"), opener);
        QVERIFY(SampleDevice().judge("device" + repeated(".a", 4000)).contains(u"nested more than 250"));
    }

    void versionsOrderByPrecedence()
    {
        std::optional<SemVer> previous;
        for (const char* text : {"0.9.9", "1.0.0-2", "1.0.0-10", "1.0.0-a", "1.0.0-a.1", "1.0.0-a.b", "1.0.0-b",
                                 "1.0.0+x", "1.0.1", "1.10.0"}) {
            const std::optional<SemVer> version = SemVer::parse(text);
            QVERIFY2(version && previous < version, text);
            previous = version;
        }
        for (const char* text :
             {"", "1", "1.2", "v1.2.3", "1.02.3", "1.2.3-", "1.2.3-01", "1.2.3+", "1.2.3-a..b", "1.2.3 ", "1.2.-3"})
            QVERIFY2(!SemVer::parse(text), text);
    }
};

CLAIMBOARD_TEST(SelectorTest)
#include "selectortest.moc"
