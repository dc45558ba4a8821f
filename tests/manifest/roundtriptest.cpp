#include "manifest/yaml/yaml.h"

#include "manifest/json/json.h"
#include "manifest/yaml/blockyaml.h"
#include "manifest/yaml/yamlreader.h"
#include "randomvalues.h"
#include "support/testrunner.h"

#include <QTest>

using namespace claimboard;
using namespace claimboard::testing;

class RoundTripTest : public QObject
{
    Q_OBJECT

    static Result<std::vector<RawDocument>> readSlowly(const std::string& text)
    {
        return readYaml(SourceText(text, {}));
    }

private slots:
    void whatIsWrittenReadsBack()
    {
        RandomValues random(1);
        for (int round = 0; round < 3000; ++round) {
            const Value value = random.value(4);
            for (const std::string& text : {toYaml(value), toJson(value), toJson(value, JsonLayout::Indented)}) {
                const auto read = parseYaml(text);
                QVERIFY2(read && *read == value, text.c_str());
            }
            QVERIFY2(*parseJson(toJson(value)) == value, toJson(value).c_str());
        }
    }

    void aLongKeyReadsBack()
    {
        const Value value = Value::array({Value::object({{std::string(2000, 'k'), Value::array({1, 2})}})});
        QCOMPARE(*parseYaml(toYaml(value)), value);
    }

    void theFastPathTakesWhatKubectlPrints()
    {
        const std::string text =
            "---\nfieldsV1:\n  f:metadata:\n    .: {}\n    k:{\"name\":\"a\"}: {}\n\"y\": -1\nlist:\n"
            "- --flag\n- message: '0/3 nodes: it''s\n    folded'\n  plain: a ==\n    && b\n"
            "  escaped: \"a\\n\\\n    \\ b\"\n  text: |\n    one\n\n     two\n  none: null\n";
        const auto fast = tryParseBlockYaml(text);
        QVERIFY(fast);
        QCOMPARE(toJson(*fast), toJson(readSlowly(text)->front().value));
    }

    void theFastPathAgreesWithYamlCppOrGivesUp()
    {
        const int rounds = qMax(20000, qEnvironmentVariableIntValue("CLAIMBOARD_ROUNDS"));
        RandomValues random(2);
        int damagedAndTaken = 0;
        for (int round = 0; round < rounds; ++round) {
            std::string text = toYaml(random.object(3));
            const std::size_t damages = random.below(4);
            for (std::size_t count = 0; count < damages; ++count)
                random.damage(text);
            const auto source = SourceText::decode(text, {});
            const auto fast = source ? tryParseBlockYaml((*source)->text()) : std::nullopt;
            if (!fast)
                continue;
            damagedAndTaken += damages > 0 ? 1 : 0;
            const auto slow = readYaml(**source);
            QVERIFY2(slow && slow->size() == 1 && slow->front().warnings.empty(), toJson(text).c_str());
            QVERIFY2(toJson(slow->front().value) == toJson(*fast), toJson(text).c_str());
        }
        QVERIFY(damagedAndTaken > rounds / 20);
    }
};

CLAIMBOARD_TEST(RoundTripTest)
#include "roundtriptest.moc"
