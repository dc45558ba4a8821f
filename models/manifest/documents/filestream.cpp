#include "manifest/documents/filestream.h"

#include "base/files.h"
#include "base/inputfile.h"
#include "base/text.h"
#include "manifest/documents/pieces.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <span>
#include <thread>
#include <utility>

namespace claimboard {

namespace {

/// Parses a file's pieces on several threads, and hands over each batch of them once all before it have parsed.
/// A piece may fail only because it was cut wrongly. So then, or if the file cannot be cut, the text is parsed whole,
/// which gives either the true error or the remaining objects.
class FileStream
{
public:
    FileStream(const InputFile& file, QString name, std::size_t position, const ObjectConsumer& consume,
               const StreamControl& control)
        : m_file(file)
        , m_name(std::move(name))
        , m_firstPosition(position)
        , m_position(position)
        , m_consume(consume)
        , m_control(control)
    {
    }

    Result<std::size_t> run()
    {
        const auto pieces = cut();
        if (pieces)
            streamPieces(*pieces);
        if (!m_error && (!pieces || m_hasGivenUp)) {
            if (const Result<> streamed = streamWholeText(); !streamed)
                return streamed.error();
        }
        if (m_error)
            return *m_error;
        m_control.reportProgress(1);
        return m_position;
    }

private:
    using Batch = std::span<const Piece>;

    struct ParsedBatch {
        std::vector<Document> objects;
        std::optional<Error> error;
        bool isSound = true;
    };

    /// Whether to go on. Only for the calling thread.
    bool reportOffset(std::size_t offset)
    {
        constexpr double smallestStep = 0.005;
        const double fraction = static_cast<double>(offset) / static_cast<double>(m_file.size() + 1);
        if (fraction >= m_reportedFraction + smallestStep && fraction < 1)
            m_control.reportProgress(m_reportedFraction = fraction);
        return !m_control.stop.stop_requested();
    }

    std::optional<std::vector<Piece>> cut()
    {
        FileCursor cursor(m_file, m_control.stop);
        // The cutters read bytes, which suits neither UTF-16 nor what is no text at all.
        if (cursor.ahead().find('\0') != std::string_view::npos)
            return std::nullopt;
        m_syntax = startsLikeJson(cursor.ahead()) ? Syntax::Json : Syntax::Yaml;
        return m_syntax == Syntax::Json ? cutJson(cursor) : cutYaml(cursor);
    }

    static std::size_t lengthOf(Batch batch) { return batch.back().end - batch.front().start.offset; }

    void streamPieces(Batch pieces)
    {
        constexpr std::size_t batchBytes = 2 * pieceBytes;
        while (!pieces.empty()) {
            std::size_t count = 1;
            while (count < pieces.size() && lengthOf(pieces.first(count)) < batchBytes)
                ++count;
            m_batches.push_back(pieces.first(count));
            pieces = pieces.subspan(count);
        }
        constexpr std::size_t mostThreads = 4;
        std::vector<std::jthread> helpers;
        while (helpers.size() + 1 <
               std::min<std::size_t>({std::thread::hardware_concurrency(), mostThreads, m_batches.size()}))
            helpers.emplace_back([this] { work(false); });
        work(true);
    }

    void work(bool reportsProgress)
    {
        for (std::size_t index = m_nextBatch++; index < m_batches.size(); index = m_nextBatch++) {
            ParsedBatch parsed = parseBatch(m_batches[index]);
            auto position = admit(index, parsed);
            if (!position)
                return;
            for (Document& object : parsed.objects)
                m_consume((*position)++, std::move(object));
            if (reportsProgress)
                reportOffset(m_batches[index].back().end);
        }
    }

    /// Waits for the batch's turn, and returns the position of its first object unless the stream ends here.
    std::optional<std::size_t> admit(std::size_t index, const ParsedBatch& batch)
    {
        std::unique_lock lock(m_mutex);
        m_turnChanged.wait(lock, [&] { return m_turn == index; });
        ++m_turn;
        m_turnChanged.notify_all();
        if (!m_error && !m_hasGivenUp) {
            m_error = m_control.stop.stop_requested() ? cancelledError() : batch.error;
            m_hasGivenUp = !batch.isSound;
        }
        if (m_error || m_hasGivenUp)
            return std::nullopt;
        return std::exchange(m_position, m_position + batch.objects.size());
    }

    ParsedBatch parseBatch(Batch batch) const
    {
        const std::size_t start = batch.front().start.offset;
        const Result<std::string> bytes = m_file.read(start, lengthOf(batch));
        if (!bytes)
            return {.error = bytes.error()};
        ParsedBatch result;
        for (const Piece& piece : batch) {
            auto parsed = parsePiece(
                piece, std::string_view(*bytes).substr(piece.start.offset - start, piece.end - piece.start.offset));
            if (!parsed)
                return {.isSound = false};
            auto objects = collectObjects(std::move(*parsed), piece.itemType);
            // A fault in an item is certain. Any other text may turn out to be no manifest at all.
            if (!objects)
                return piece.holdsItems ? ParsedBatch{.error = objects.error()} : ParsedBatch{.isSound = false};
            std::ranges::move(*objects, std::back_inserter(result.objects));
        }
        return result;
    }

    std::optional<ParsedText> parsePiece(const Piece& piece, std::string_view text) const
    {
        const bool needsBrackets = piece.holdsItems && m_syntax == Syntax::Json;
        const auto source = SourceText::decode(
            needsBrackets ? concat("[", text, "]") : std::string(text),
            {.file = m_name, .line = piece.start.line, .column = piece.start.column - (needsBrackets ? 1 : 0)});
        if (!source)
            return std::nullopt;
        const ReadObserver goesOn = [this](std::size_t) { return !m_control.stop.stop_requested(); };
        Result<ParsedText> parsed =
            m_syntax == Syntax::Json ? parseAsJson(*source) : parseAsYaml(*source, Aliases::Refuse, goesOn);
        if (!parsed)
            return std::nullopt;
        if (piece.holdsItems && (parsed->documents.size() != 1 || !parsed->documents.front().value.isArray()))
            return std::nullopt;
        return *std::move(parsed);
    }

    Result<> streamWholeText()
    {
        if (m_control.stop.stop_requested())
            return cancelledError();
        Result<std::string> bytes = m_file.read(0, m_file.size());
        if (!bytes)
            return bytes.error();
        auto objects =
            parseObjects(*std::move(bytes), m_name, [this](std::size_t offset) { return reportOffset(offset); });
        if (!objects)
            return objects.error();
        for (; m_position - m_firstPosition < objects->size(); ++m_position) {
            if (m_control.stop.stop_requested())
                return cancelledError();
            m_consume(m_position, std::move((*objects)[m_position - m_firstPosition]));
        }
        return {};
    }

    const InputFile& m_file;
    Syntax m_syntax = Syntax::Yaml;
    const QString m_name;
    const std::size_t m_firstPosition;
    std::size_t m_position;
    const ObjectConsumer& m_consume;
    const StreamControl& m_control;
    double m_reportedFraction = 0;

    std::vector<Batch> m_batches;
    std::atomic<std::size_t> m_nextBatch = 0;

    std::mutex m_mutex; ///< Guards m_position and what follows, while helpers run.
    std::condition_variable m_turnChanged;
    std::size_t m_turn = 0;
    std::optional<Error> m_error;
    bool m_hasGivenUp = false;
};

} // namespace

Result<std::size_t> streamFile(const QString& path, std::size_t position, const ObjectConsumer& consume,
                               const StreamControl& control)
{
    const auto file = InputFile::open(path);
    if (!file)
        return file.error();
    return FileStream(**file, displayNameOfFile(path), position, consume, control).run();
}

} // namespace claimboard
