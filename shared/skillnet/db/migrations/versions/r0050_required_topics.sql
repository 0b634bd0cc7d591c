ALTER TABLE revisions
    DROP CONSTRAINT revisions_criticality_check,
    ADD CONSTRAINT revisions_criticality_check
        CHECK (criticality IN ('critical', 'required', 'recommended', 'contextual'));
