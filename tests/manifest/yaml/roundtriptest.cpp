#include "manifest/yaml/yaml.h"

#include "base/text.h"
#include "manifest/json/json.h"
#include "manifest/randomvalues.h"
#include "support/testrunner.h"

#include <QTest>

using namespace claimboard;
using namespace claimboard::testing;

class RoundTripTest : public QObject
{
    Q_OBJECT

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

    void directionOverridesAreEscaped()
    {
        // NOLINTNEXTLINE(misc-misleading-bidirectional): unclosed overrides are what is tested.
        for (const std::string& text : {concat("a\xE2\x80\xAE", "b"), concat("a\n\xE2\x81\xA6", "\"b\"")}) {
            const Value value = Value::object({{text, text}});
            for (const std::string& written : {toYaml(value), toJson(value)}) {
                QVERIFY2(written.find('\xE2') == std::string::npos, written.c_str());
                QCOMPARE(*parseYaml(written), value);
            }
        }
    }
};

CLAIMBOARD_TEST(RoundTripTest)
#include "roundtriptest.moc"
