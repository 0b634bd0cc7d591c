-- Erasure may blank the job title and the sector. Nothing else in a written lesson changes.
CREATE OR REPLACE TRIGGER written_lesson_is_frozen BEFORE UPDATE OF lesson, brief, status ON renders
    FOR EACH ROW
    WHEN (OLD.lesson IS NOT NULL AND (
        NEW.lesson IS DISTINCT FROM OLD.lesson OR NEW.status <> OLD.status
        OR NEW.brief <> (OLD.brief || '{"role": "", "sector": ""}')))
    EXECUTE FUNCTION refuse_change();

-- Foreign keys still keep a lesson that someone has seen, answered or is waiting for.
CALL grant_to_app('DELETE', 'renders');
