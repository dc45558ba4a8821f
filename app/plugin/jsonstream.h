#pragma once

#include "base/result.h"
#include "manifest/value.h"

#include <string>
#include <string_view>
#include <vector>

namespace claimboard::app {

/// Writes JSON to standard output as it is made, laid out as toJson() would the whole.
class JsonStream
{
public:
    /// Inside an object each of these takes a key, and elsewhere none.
    void beginObject(std::string_view key = {});
    void beginArray(std::string_view key = {});
    void add(std::string_view key, const Value& value);
    void addMembersOf(const Value& object);
    void end();

    /// Calls `write` for each item, but for no more once the output has failed.
    template <typename Range, typename Write>
    void addEach(std::string_view key, const Range& range, Write write)
    {
        beginArray(key);
        for (auto item = std::begin(range); item != std::end(range) && m_state; ++item)
            write(*item);
        end();
    }

    template <typename Range, typename Convert>
    void addValues(std::string_view key, const Range& range, Convert convert)
    {
        addEach(key, range, [&](const auto& item) { add({}, convert(item)); });
    }

    /// Whether all could be written.
    Result<> state() const { return m_state; }

private:
    void beginItem(std::string_view key);
    void breakLine();
    void flush();

    std::string m_buffer;
    std::string m_closers; ///< The brackets that are due, the innermost last.
    bool m_hasItems = false;
    Result<> m_state;
};

} // namespace claimboard::app
