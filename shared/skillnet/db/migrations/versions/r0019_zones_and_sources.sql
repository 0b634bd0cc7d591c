-- An IANA name. Until one is chosen, days are those of UTC.
ALTER TABLE organizations ADD time_zone text;

-- Only the sites whose zone is not the organisation's have a row.
CREATE TABLE site_time_zones (
    org_id    uuid NOT NULL REFERENCES organizations,
    site      text NOT NULL,
    site_key  text NOT NULL GENERATED ALWAYS AS (folded(site)) STORED,
    time_zone text NOT NULL,
    CONSTRAINT one_time_zone_per_site PRIMARY KEY (org_id, site_key)
);
CALL keep_to_tenant('site_time_zones');

-- The manual that `source_headings` are sections of. The course may have moved on to a newer one.
ALTER TABLE static_lessons
    ADD source_document_id uuid,
    ADD FOREIGN KEY (org_id, source_document_id) REFERENCES documents;

-- An update that went by a course's topics left its lessons on the manual before it.
DO $$
DECLARE
    organization uuid;
BEGIN
    FOR organization IN SELECT organization_ids() LOOP
        PERFORM set_config('skillnet.org_id', organization::text, true);
        UPDATE static_lessons l
        SET source_document_id = coalesce(
            (SELECT u.old_document_id FROM manual_updates u
             WHERE u.course_id = c.id AND u.status = 'published'
               AND u.ended_at > c.static_published_at
               AND EXISTS (SELECT FROM nodes n JOIN revisions v ON v.node_id = n.id
                           WHERE n.course_id = c.id AND v.source_document_id = u.old_document_id)
             ORDER BY u.ended_at LIMIT 1),
            c.source_document_id)
        FROM modules m JOIN courses c ON c.id = m.course_id WHERE m.id = l.module_id;
    END LOOP;
    PERFORM set_config('skillnet.org_id', '', true);
END $$;
